//! Decoding with the `image` crate.

use std::borrow::Cow;
use std::io::Cursor;
use std::sync::Arc;

use image::{ImageError, ImageReader, Limits, imageops::FilterType};

use super::tasks;
use crate::fault::Fault;
use crate::pixels::Pixels;

pub async fn decode(bytes: Arc<[u8]>) -> Result<Pixels, Fault> {
    tasks::decode_in_turn(move || {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let mut reader = reader.map_err(|_| Fault::NotAPicture)?;
        let mut limits = Limits::default();
        limits.max_image_width = Some(Pixels::MAX_SIDE);
        limits.max_image_height = Some(Pixels::MAX_SIDE);
        reader.limits(limits);
        let mut picture = reader.decode().map_err(|error| match error {
            ImageError::Limits(_) => Fault::TooManyPixels,
            _ => Fault::NotAPicture,
        })?;
        let side = Pixels::side_kept(picture.width(), picture.height());
        if (picture.width(), picture.height()) != (side, side) {
            picture = picture.resize_exact(side, side, FilterType::Triangle);
        }
        Ok(Pixels { side, rgba: picture.into_rgba8().into_raw() })
    })
    .await
}

/// One of our own pictures, as its size and its RGBA bytes.
pub async fn decode_whole(bytes: Cow<'static, [u8]>) -> Option<([usize; 2], Vec<u8>)> {
    let picture =
        tasks::aside(move || image::load_from_memory(&bytes).map(image::DynamicImage::into_rgba8))
            .await
            .ok()?;
    Some(([picture.width() as usize, picture.height() as usize], picture.into_raw()))
}
