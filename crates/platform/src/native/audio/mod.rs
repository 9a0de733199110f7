//! Sound through rodio. On Linux that needs ALSA's headers, so it is the `sound` feature.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod device;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
pub use device::Output;

#[cfg(all(not(feature = "sound"), target_os = "linux"))]
mod silent;
#[cfg(all(not(feature = "sound"), target_os = "linux"))]
pub use silent::Output;
