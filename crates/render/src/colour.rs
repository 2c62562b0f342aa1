//! Colours as people write them, and pixels as images store them.

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
}

impl Colour {
    pub const WHITE: Self = Self::hex(0xff_ff_ff);
    pub const BLACK: Self = Self::hex(0);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self { red, green, blue, alpha: u8::MAX }
    }

    /// Multiplies alpha by `opacity`, from 0 to 1.
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { alpha: (self.alpha as f32 * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// The colour `share` of the way to `other`, from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| {
            (f32::from(from) * (1.0 - share) + f32::from(to) * share + 0.5) as u8
        };
        Self {
            red: mix(self.red, other.red),
            green: mix(self.green, other.green),
            blue: mix(self.blue, other.blue),
            alpha: mix(self.alpha, other.alpha),
        }
    }
}

/// A colour already multiplied by its alpha. Only added light makes a channel exceed `alpha`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pixel {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
    pub alpha: u8,
}

impl Pixel {
    /// From `0xAARRGGBB`, the order in which window systems want their pixels.
    #[inline(always)]
    pub const fn unpack(packed: u32) -> Self {
        Self {
            alpha: (packed >> 24) as u8,
            red: (packed >> 16) as u8,
            green: (packed >> 8) as u8,
            blue: packed as u8,
        }
    }

    #[inline(always)]
    pub const fn pack(self) -> u32 {
        (self.alpha as u32) << 24
            | (self.red as u32) << 16
            | (self.green as u32) << 8
            | self.blue as u32
    }
}

impl From<Colour> for Pixel {
    #[inline]
    fn from(Colour { red, green, blue, alpha }: Colour) -> Self {
        let multiply = |channel: u8| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
        Self { red: multiply(red), green: multiply(green), blue: multiply(blue), alpha }
    }
}

impl From<Pixel> for Colour {
    fn from(Pixel { red, green, blue, alpha }: Pixel) -> Self {
        let divide =
            |channel: u8| (u16::from(channel) * 255 / u16::from(alpha.max(1))).min(255) as u8;
        Self { red: divide(red), green: divide(green), blue: divide(blue), alpha }
    }
}
