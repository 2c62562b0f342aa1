//! `districts`: lists the voyage.

use serde_json::json;
use skiffwick_assets::voyage::DistrictId;
use skiffwick_core::goal::Goal;

use crate::Failure;
use crate::failure::say;

/// The arguments of `districts`.
#[derive(clap::Args)]
pub struct Districts {
    /// Print one JSON object for each
    #[arg(long)]
    json: bool,
}

impl Districts {
    pub fn run(&self) -> Result<(), Failure> {
        for id in DistrictId::all() {
            let (district, number, route) = (id.district(), id.number(), id.route().id());
            let (name, ward, goal) =
                (&district.name, district.ward.id(), Goal::of(&district.maze).id());
            if self.json {
                say(json!({
                    "number": number,
                    "name": name,
                    "id": id.id(),
                    "ward": ward,
                    "goal": goal,
                    "route": route,
                    "par": district.par_seconds,
                    "stamps_needed": id.stamps_needed(),
                }))?;
            } else {
                say(format_args!("{number:>2}  {name:<22}  {ward:<9}  {route:<9}  {goal}"))?;
            }
        }
        Ok(())
    }
}
