//! Decoding by the browser, which does it off the main thread and costs no download.

use std::borrow::Cow;
use std::sync::Arc;

use super::host;
use crate::fault::Fault;
use crate::pixels::Pixels;

pub async fn decode(bytes: Arc<[u8]>) -> Result<Pixels, Fault> {
    let size = imagesize::blob_size(&bytes).map_err(|_| Fault::NotAPicture)?;
    let (width, height) = (size.width as u32, size.height as u32);
    if width.max(height) > Pixels::MAX_SIDE {
        return Err(Fault::TooManyPixels);
    }
    let side = Pixels::side_kept(width, height);
    let rgba = host::decode(bytes.to_vec(), side, side).await.ok().and_then(host::bytes_of);
    Ok(Pixels { side, rgba: rgba.ok_or(Fault::NotAPicture)? })
}

/// One of our own pictures, as its size and its RGBA bytes.
pub async fn decode_whole(bytes: Cow<'static, [u8]>) -> Option<([usize; 2], Vec<u8>)> {
    let size = imagesize::blob_size(&bytes).ok()?;
    let rgba = host::decode(bytes.into_owned(), size.width as u32, size.height as u32).await;
    Some(([size.width, size.height], host::bytes_of(rgba.ok()?)?))
}
