//! Passing a code on: as text, as a link and as a QR code.

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, Id, Margin, Mesh, Rect, Sense, Ui, Vec2, vec2};
use geo_vermonter_language::t;
use qrcodegen::{QrCode, QrCodeEcc};
use reqwest::Url;

use super::copy_button::copy_button;
use super::names;
use super::text_field::{Holds, TextField};
use crate::ui::layout::game_area;
use crate::ui::theme;

/// The blank border that readers need, in modules.
const QUIET_ZONE: i32 = 4;
const QR_SIDE: f32 = 280.0;
const LEAST_QR_SIDE: f32 = 160.0;
/// What a page needs above its QR code.
const ABOVE_QR: f32 = 370.0;

/// Without a `site` there is no link, and the QR code holds the code itself.
pub(crate) fn share_box(ui: &mut Ui, code: &impl ToString, site: Option<&Url>) {
    let code = code.to_string();
    let link = site.cloned().map(|mut link| {
        link.set_query(None);
        link.set_fragment(Some(&code));
        link.to_string()
    });
    let shown = link.as_ref().unwrap_or(&code);
    ui.horizontal_wrapped(|ui| {
        if let Some(link) = &link {
            copy_button(ui, &t!("copy-link"), link);
        }
        copy_button(ui, &t!("copy-code"), &code);
    });
    let mut text = shown.clone();
    let name = if link.is_some() { t!("copy-link-field") } else { t!("copy-code-field") };
    let field = TextField::new(&mut text, &name, usize::MAX);
    ui.add(field.holds(Holds::ReadOnlyLines).font(theme::regular(13.0), Margin::same(10)));
    let side = (game_area(ui.ctx()).height() - ABOVE_QR).clamp(LEAST_QR_SIDE, QR_SIDE);
    ui.vertical_centered(|ui| qr_code(ui, shown, side));
}

/// Black on white in either theme, with whole pixels to a module.
pub(crate) fn qr_code(ui: &mut Ui, text: &str, side: f32) {
    let Some(modules) = modules_of(ui, text) else { return };
    let (count, density) = (modules.size() + 2 * QUIET_ZONE, ui.pixels_per_point());
    let module =
        (side.min(ui.available_width()) * density / count as f32).floor().max(1.0) / density;
    let (rect, response) =
        ui.allocate_exact_size(Vec2::splat(module * count as f32), Sense::hover());
    names::picture(&response, || t!("copy-qr-code"));
    let rect = rect.round_to_pixels(density);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, Color32::WHITE);
    for (x, y) in (0..count).flat_map(|y| (0..count).map(move |x| (x, y))) {
        if modules.get_module(x - QUIET_ZONE, y - QUIET_ZONE) {
            let corner = rect.min + vec2(x as f32, y as f32) * module;
            mesh.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(module)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}

/// Encoding is too slow to do in every frame.
fn modules_of(ui: &Ui, text: &str) -> Option<QrCode> {
    ui.data_mut(|data| {
        let (made_for, modules) =
            data.get_temp_mut_or_default::<(String, Option<QrCode>)>(Id::new("qr"));
        if made_for != text {
            (*made_for, *modules) =
                (text.to_owned(), QrCode::encode_text(text, QrCodeEcc::Low).ok());
        }
        modules.clone()
    })
}
