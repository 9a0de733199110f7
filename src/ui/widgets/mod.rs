//! The pieces that every screen is made of.

mod button;
mod button_rows;
mod copy_button;
mod dialog;
mod gauges;
mod gesture;
mod map_marks;
pub(crate) mod names;
mod plot;
mod sharing;
mod surfaces;
mod table;
mod text;
mod text_field;
mod times;

pub(crate) use button::{Button, Look};
pub(crate) use button_rows::{button_row, choice, tabs};
pub(crate) use copy_button::{copy_button, report_copy};
pub(crate) use dialog::{Dialog, close_button, confirm, scroll, scroll_by_keys};
pub(crate) use gauges::{meter, slider, volume};
pub(crate) use gesture::Gesture;
pub(crate) use map_marks::{haloed, outline, pill};
pub(crate) use plot::Plot;
pub(crate) use sharing::{qr_code, share_box};
pub(crate) use surfaces::{
    NARROW, card_frame, ground_painter, panel, paper_background, region, tile,
};
pub(crate) use table::{Row, empty_list, line, row_with_buttons};
pub(crate) use text::{caption, error_text, heading, muted, report, sentence};
pub(crate) use text_field::{Holds, TextField, entered};
pub(crate) use times::{clock_time, local_date, month};

pub(crate) use geo_vermonter_text::{count, grouped};
