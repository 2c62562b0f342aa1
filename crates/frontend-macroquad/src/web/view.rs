//! What the canvas shows, as data from which `web/view.js` keeps the rest of the page in step.

use serde_json::{Value, json};
use skiffwick_app::{App, Role, Widget};

use super::page;

/// What the page was last told.
#[derive(Default, PartialEq)]
pub struct View {
    screen: &'static str,
    notice: String,
    can_go_back: bool,
    widgets: Vec<Widget>,
}

impl View {
    /// Call it once the frame is drawn. The page hears only of changes.
    pub fn follow(&mut self, app: &App) {
        let view = Self {
            screen: app.screen_name(),
            notice: app.notice().or_else(|| app.summary()).unwrap_or_default(),
            can_go_back: app.can_go_back(),
            widgets: app.widgets(),
        };
        if view != *self {
            *self = view;
            page::send_view(&json!({
                "screen": self.screen,
                "notice": self.notice,
                "canGoBack": self.can_go_back,
                "widgets": self.widgets.iter().map(describe).collect::<Value>(),
            }));
        }
    }
}

fn describe(Widget { role, label, value, area, is_focused, is_enabled }: &Widget) -> Value {
    json!({
        "role": aria_role(*role),
        "label": label,
        "value": value,
        "area": { "x": area.x, "y": area.y, "width": area.width, "height": area.height },
        "isOn": *role == Role::Switch { is_on: true },
        "isFocused": is_focused,
        "isEnabled": is_enabled,
    })
}

fn aria_role(role: Role) -> &'static str {
    match role {
        Role::Heading => "heading",
        Role::Label => "paragraph",
        Role::Button => "button",
        Role::Switch { .. } => "switch",
        Role::Stepper => "spinbutton",
        Role::Slider => "slider",
        Role::TextField => "textbox",
        Role::Canvas => "application",
    }
}
