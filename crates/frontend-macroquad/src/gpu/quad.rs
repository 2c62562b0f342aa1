//! Turns a command into the four vertices that `quad.vert` takes. The benchmark times this file too.

use macroquad::math::{Vec2, Vec4, vec2, vec4};
use macroquad::models::{Mesh, Vertex};
use skiffwick_render::{Atlas, Blend, Colour, Command, Corners, Paint, Pixel, Rect, Size};

/// A longer frame takes a further draw call for each this many commands.
pub const QUADS_IN_A_BATCH: usize = 8192;
/// The two triangles of a quad.
const INDICES: [u16; 6] = [0, 1, 2, 2, 1, 3];

/// Replaces the mesh's quads by those of one batch of commands.
pub fn fill(mesh: &mut Mesh, commands: &[Command], atlas: &Atlas, window: Size) {
    mesh.vertices.clear();
    mesh.indices.clear();
    for quad in commands.iter().filter_map(|command| vertices(command, atlas, window)) {
        let first = mesh.vertices.len() as u16;
        mesh.indices.extend(INDICES.map(|index| first + index));
        mesh.vertices.extend(quad);
    }
}

fn vertices(command: &Command, atlas: &Atlas, window: Size) -> Option<[Vertex; 4]> {
    let (tint, source) = match command.paint {
        Paint::Fill(colour) => (colour, None),
        Paint::Image { image, x, y, tint, blend: Blend::Normal } => {
            (tint, Some((image, point(x, y))))
        }
        // With premultiplied colours, adding light is blending with no alpha: the batch goes on.
        Paint::Image { image, x, y, tint, blend: Blend::Additive } => {
            (Pixel { alpha: 0, ..tint }, Some((image, point(x, y))))
        }
        Paint::Fade { image, x, y, .. } => (Colour::WHITE.into(), Some((image, point(x, y)))),
    };
    let to_atlas = match source {
        Some((image, origin)) => {
            atlas.place_of(image).map(|place| point(place.x, place.y) - origin)?
        }
        None => Vec2::ZERO,
    };
    let area = command.area;
    let corners = [
        point(area.x, area.y),
        point(area.right(), area.y),
        point(area.x, area.bottom()),
        point(area.right(), area.bottom()),
    ];
    Some(corners.map(|corner| {
        Vertex {
            position: (corner / extent(window) * vec2(2.0, -2.0) + vec2(-1.0, 1.0))
                .extend(source.is_some().into()),
            uv: (corner + to_atlas) / extent(atlas.size()),
            color: [tint.red, tint.green, tint.blue, tint.alpha],
            normal: match command.paint {
                Paint::Fade { span, corners, .. } => fade(corner, span, corners),
                _ => vec4(0.0, 0.0, 1.0, 0.0),
            },
        }
    }))
}

/// How far across and down the span `at` lies, then the plane and the twist of its opacity.
fn fade(at: Vec2, span: Rect, corners: Corners) -> Vec4 {
    let share = (at - point(span.x, span.y)) / extent(span.size());
    let [start, right, below, opposite] =
        [corners.top_left, corners.top_right, corners.bottom_left, corners.bottom_right]
            .map(|opacity| f32::from(opacity) / 255.0);
    let plane = start + (right - start) * share.x + (below - start) * share.y;
    vec4(share.x, share.y, plane, start - right - below + opposite)
}

fn point(x: i32, y: i32) -> Vec2 {
    vec2(x as f32, y as f32)
}

fn extent(size: Size) -> Vec2 {
    point(size.width, size.height)
}
