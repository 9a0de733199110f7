// A drawing's colours are premultiplied and in sRGB, as egui made them and as a browser paints them.

#import bevy_render::color_operations::linear_to_srgb
#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var sheet: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var sheet_sampler: sampler;

@fragment
fn fragment(point: VertexOutput) -> @location(0) vec4f {
    let texel = textureSample(sheet, sheet_sampler, point.uv);
    return vec4f(linear_to_srgb(texel.rgb), 1.0) * texel.a * point.color;
}
