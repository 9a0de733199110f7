//! Pictures for the player to keep.

/// A PNG file of rows of red, green, blue and alpha.
pub fn encode([width, height]: [u32; 2], rgba: &[u8]) -> Result<Vec<u8>, String> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(rgba));
    written.map(|()| file).map_err(|cause| cause.to_string())
}
