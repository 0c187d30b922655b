//! Writes the layers of a picture as an SVG file.

use std::{collections::BTreeMap, fmt::Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use resvg::tiny_skia::{Path, PathSegment, Transform};

use crate::{theme::Colour, view::export::VectorLayer};

/// Its shapes have only straight sides.
fn path_data(path: &Path) -> String {
    let step = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{} {}", to.x, to.y),
        PathSegment::LineTo(to) | PathSegment::QuadTo(_, to) | PathSegment::CubicTo(_, _, to) => {
            format!("L{} {}", to.x, to.y)
        }
        PathSegment::Close => "Z".to_owned(),
    };
    path.segments().map(step).collect()
}

/// Each picture is defined once as an image of its own, so that the ids inside two of them cannot clash.
pub(super) fn write(side: u32, layers: Vec<VectorLayer>) -> String {
    let (mut images, mut body) = (BTreeMap::new(), String::new());
    for layer in layers {
        let (kind, bytes, place, covers) = match layer {
            VectorLayer::Shape(path, Colour([red, green, blue, alpha])) => {
                let (fill, opacity) = (Colour([red, green, blue, u8::MAX]), f32::from(alpha) / 255.0);
                _ = writeln!(body, r#"<path d="{}" fill="{fill}" fill-opacity="{opacity:.3}"/>"#, path_data(&path));
                continue;
            }
            VectorLayer::Drawing(tree, place, covers) => {
                ("svg+xml", tree.to_string(&usvg::WriteOptions::default()).into_bytes(), place, covers)
            }
            VectorLayer::Pixels(pixmap, place) => {
                ("png", pixmap.encode_png().expect("a PNG can be written to memory"), place, false)
            }
        };
        let (next, fit) = (images.len(), if covers { "slice" } else { "meet" });
        let number = *images.entry((kind, fit, bytes)).or_insert(next);
        // Some viewers draw an image at its own size first, so that is not left at 1.
        let Transform { sx, ky, kx, sy, tx, ty } = place.pre_scale(0.001, 0.001);
        _ = writeln!(body, r##"<use xlink:href="#p{number}" transform="matrix({sx} {ky} {kx} {sy} {tx} {ty})"/>"##);
    }
    let image = |((kind, fit, bytes), number): ((_, _, Vec<u8>), _)| {
        let source = format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes));
        format!(
            "<image id=\"p{number}\" width=\"1000\" height=\"1000\" preserveAspectRatio=\"xMidYMid {fit}\" xlink:href=\"{source}\"/>\n"
        )
    };
    let (definitions, names) = (
        images.into_iter().map(image).collect::<String>(),
        r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#,
    );
    format!(
        "<svg {names} width=\"{side}\" height=\"{side}\" viewBox=\"0 0 {side} {side}\">\n<defs>\n{definitions}</defs>\n{body}</svg>\n"
    )
}
