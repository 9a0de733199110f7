//! The look: a Vermont road atlas on a kitchen table, by day and by lamplight.

use bevy::prelude::{Deref, DerefMut, Resource};
use bevy_egui::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, vec2,
};

egui_phosphor::subset! {
    mod phosphor {
        use bold::{
            ARROW_RIGHT, ARROW_U_UP_LEFT, CALENDAR_DOTS, CARET_DOWN, CARET_LEFT, CARET_RIGHT, CHECK,
            CHECK_CIRCLE, CHECK_SQUARE, CLOCK_COUNTER_CLOCKWISE, COPY, CORNERS_OUT, DOWNLOAD_SIMPLE, FILM_STRIP,
            FLAG, GEAR, INFO, LIST, MINUS, MOUNTAINS, PAUSE, PLAY, PLUS, SHARE_NETWORK, SKIP_BACK,
            SKIP_FORWARD, SPEAKER_HIGH, SPEAKER_SLASH, SQUARE, SQUARES_FOUR, SUN, TICKET, TRASH,
            TREE_EVERGREEN, TROPHY, UPLOAD_SIMPLE, USERS, USER_CIRCLE, WARNING, X,
        };
    }
}
pub(crate) use phosphor::bold as icons;

// These are for what lies on the map, or is the same in both themes.
pub(crate) const FOREST: Color32 = rgb(0x16392A);
pub(crate) const CREAM: Color32 = rgb(0xFBF5E3);
pub(crate) const INK: Color32 = rgb(0x1D2921);
pub(crate) const MAPLE: Color32 = rgb(0xA82E1C);
pub(crate) const GOLD: Color32 = rgb(0xF2C14E);
pub(crate) const SKY: Color32 = rgb(0x8ED1F0);
/// Dark enough for cream text to meet WCAG AA over snow.
pub(crate) const SHADE: Color32 = Color32::from_rgba_premultiplied(8, 16, 12, 200);

pub(crate) const RADIUS: u8 = 8;

pub(crate) struct Palette {
    pub paper: Color32,
    pub card: Color32,
    pub line: Color32,
    pub ink: Color32,
    pub muted: Color32,
    pub primary: Color32,
    pub on_primary: Color32,
    pub danger: Color32,
    /// The fill of a county, or of a row that stands out.
    pub meadow: Color32,
}

const LIGHT: Palette = Palette {
    paper: rgb(0xF3EBD5),
    card: rgb(0xFFFBEF),
    line: rgb(0xCFC3A2),
    ink: INK,
    muted: rgb(0x545C4B),
    primary: rgb(0x1F5C3D),
    on_primary: CREAM,
    danger: MAPLE,
    meadow: rgb(0xD5E0BC),
};

const DARK: Palette = Palette {
    paper: rgb(0x141E18),
    card: rgb(0x1F2D25),
    line: rgb(0x435749),
    ink: rgb(0xF1EAD6),
    muted: rgb(0xB7BFAA),
    primary: rgb(0x8CD0A4),
    on_primary: rgb(0x10231A),
    danger: rgb(0xF7A592),
    meadow: rgb(0x2D4636),
};

impl Palette {
    pub(crate) fn of(context: &egui::Context) -> &'static Self {
        Self::for_theme(context.theme())
    }

    fn for_theme(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
        }
    }
}

pub(crate) const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("Bold".into()))
}

pub(crate) fn italic(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("Italic".into()))
}

/// The games' own icons, each a font.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct IconFonts(Vec<&'static [u8]>);

pub(super) fn install(context: &egui::Context, icons: &IconFonts) {
    context.set_fonts(fonts(icons));
    context.options_mut(|options| {
        // Layout is worked out in the window's own pixels.
        options.zoom_with_keyboard = false;
        // A slow hand, or a slow frame, still clicks.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    for theme in [Theme::Light, Theme::Dark] {
        context.style_mut_of(theme, |style| dress(style, Palette::for_theme(theme)));
    }
}

macro_rules! face {
    ($weight:literal) => {
        include_bytes!(concat!("../../assets/fonts/AtkinsonHyperlegibleNext-", $weight, ".ttf"))
    };
}
pub(crate) static REGULAR_FACE: &[u8] = face!("Regular");
pub(crate) static BOLD_FACE: &[u8] = face!("Bold");

fn fonts(more_icons: &IconFonts) -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    icons::add_to_fonts(&mut fonts);
    for (number, bytes) in more_icons.iter().enumerate() {
        egui_phosphor::add_font_bytes_to_fonts(&mut fonts, &format!("icons {number}"), bytes);
    }
    let icon_fonts = fonts.families[&FontFamily::Proportional].clone();
    for (font, bytes) in
        [(regular(0.0), REGULAR_FACE), (bold(0.0), BOLD_FACE), (italic(0.0), face!("Italic"))]
    {
        let name = font.family.to_string();
        fonts.font_data.insert(name.clone(), FontData::from_static(bytes).into());
        fonts.families.insert(font.family, [vec![name], icon_fonts.clone()].concat());
    }
    fonts
}

fn dress(style: &mut egui::Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, regular(13.0)),
        (TextStyle::Body, regular(16.0)),
        (TextStyle::Monospace, regular(16.0)),
        (TextStyle::Button, bold(16.0)),
        (TextStyle::Heading, bold(24.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.scroll = egui::style::ScrollStyle::solid();
    style.interaction.selectable_labels = false;
    style.animation_time = 0.0;

    let visuals = &mut style.visuals;
    // A blinking caret would keep the game from resting.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.ink);
    visuals.weak_text_color = Some(palette.muted);
    visuals.hyperlink_color = palette.primary;
    visuals.extreme_bg_color = palette.paper;
    visuals.selection.bg_fill = palette.meadow;
    visuals.selection.stroke = Stroke::new(2.0, palette.primary);
    let widgets = &mut visuals.widgets;
    for (look, edge, mark) in [
        (&mut widgets.noninteractive, palette.line, palette.ink),
        (&mut widgets.inactive, palette.muted, palette.ink),
        (&mut widgets.hovered, palette.primary, palette.ink),
        (&mut widgets.active, palette.primary, palette.ink),
    ] {
        look.bg_fill = palette.line.lerp_to_gamma(palette.muted, 0.4);
        look.bg_stroke = Stroke::new(1.0, edge);
        look.fg_stroke.color = mark;
        look.corner_radius = RADIUS.into();
        look.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(text: Color32, ground: Color32) -> f32 {
        let [a, b] = [text, ground]
            .map(egui::Rgba::from)
            .map(|linear| 0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn all_text_meets_wcag_aa() {
        let over_snow = Color32::WHITE.blend(SHADE);
        let mut pairs = vec![(CREAM, FOREST), (CREAM, MAPLE), (INK, GOLD), (CREAM, over_snow)];
        for palette in [LIGHT, DARK] {
            pairs.push((palette.on_primary, palette.primary));
            for text in [palette.ink, palette.muted, palette.primary, palette.danger] {
                pairs.extend([palette.paper, palette.card, palette.meadow].map(|on| (text, on)));
            }
        }
        for (text, ground) in pairs {
            assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
        }
    }
}
