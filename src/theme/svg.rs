//! Reads an SVG that cannot be trusted: gives it the theme's colours, and lets it open no file by itself.

use std::{collections::BTreeMap, sync::Arc};

use bevy::platform::collections::HashMap;
use image::ImageFormat;
use resvg::usvg::{self, ImageHrefResolver, ImageKind, roxmltree};

use super::svg_limits::{self, href};
use crate::fault::{Cause, Fault, LineNumbers};

/// The values of `var(--name)`.
pub(super) type Colours = BTreeMap<String, String>;

pub(super) struct Drawing {
    text: String,
    pub links: Vec<Link>,
}

/// Another file that a drawing shows.
pub(super) struct Link {
    pub href: String,
    pub path: String,
    pub line: usize,
}

/// Replaces each `var(--name)` with its colour. Every line keeps its number.
fn colour_in(text: &str, colours: &Colours) -> Result<String, Fault> {
    const OPENING: &str = "var(--";
    let (mut coloured, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(OPENING) {
        let (inside, tail) = after.split_at(after.find([')', '\n', '"']).unwrap_or(after.len()));
        let (name, fallback) = inside.split_once(',').map_or((inside, None), |(name, other)| (name, Some(other)));
        let Some(colour) = colours.get(&super::keys::plain(name)).map(String::as_str).or(fallback) else {
            let line = LineNumbers::of(text).at(text.len() - after.len());

            return Err(Cause::new("cause-unknown-colour")
                .with("name", name)
                .suggesting(name, colours.keys())
                .at(line));
        };
        coloured.extend([before, colour.trim()]);
        rest = tail.strip_prefix(')').unwrap_or(tail);
    }
    Ok(coloured + rest)
}

fn parse(text: &str) -> Result<roxmltree::Document<'_>, Fault> {
    let nodes_limit = 3 * svg_limits::MAX_PARTS as u32;
    let options = roxmltree::ParsingOptions { allow_dtd: true, nodes_limit, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => svg_limits::too_many_parts().into(),
        roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => {
            Cause::new("cause-cut-short").at(text.lines().count())
        }
        error => Cause::new("cause-syntax").with("detail", &error).at(error.pos().row as usize),
    })
}

fn raster(bytes: Arc<Vec<u8>>) -> Option<ImageKind> {
    match image::guess_format(&bytes).ok()? {
        ImageFormat::Png => Some(ImageKind::PNG(bytes)),
        ImageFormat::Jpeg => Some(ImageKind::JPEG(bytes)),
        _ => None,
    }
}

impl Drawing {
    pub fn read(bytes: &[u8], colours: &Colours) -> Result<Self, Fault> {
        let text = tablut_rules::decode_text(bytes);
        let start = text.trim_start();
        if !start.starts_with('<') {
            return Err(Cause::new("cause-not-a-picture").into());
        }
        // XML allows nothing before its declaration, so the blank lines there go after it.
        let (declaration, body) =
            start.split_at(start.find("?>").filter(|_| start.starts_with("<?")).map_or(0, |at| at + 2));
        let text = colour_in(&[declaration, &text[..text.len() - start.len()], body].concat(), colours)?;
        svg_limits::check_entities(&text)?;
        let (document, lines) = (parse(&text)?, LineNumbers::of(&text));
        svg_limits::check_source(&document, &lines)?;

        let mut links = Vec::new();
        for node in document.descendants().filter(|node| node.is_element() && !node.has_tag_name("a")) {
            let line = lines.at(node.range().start);
            let has_words = || {
                node.descendants().any(|part| part.is_text() && part.text().is_some_and(|text| !text.trim().is_empty()))
            };
            if node.has_tag_name("text") && has_words() {
                return Err(Cause::new("cause-svg-text").at(line));
            }
            for href in
                href(node).filter(|href| !["#", "data:"].iter().any(|start| href.trim_start().starts_with(start)))
            {
                let path = percent_encoding::percent_decode_str(href).decode_utf8_lossy().into_owned();
                links.push(Link { href: href.to_owned(), path, line });
            }
        }
        drop(document);
        Ok(Self { text, links })
    }

    /// `linked` holds the file of each link, by its `href`.
    pub fn build(&self, linked: &HashMap<&str, Arc<[u8]>>) -> Result<usvg::Tree, Fault> {
        let linked: HashMap<&str, _> =
            linked.iter().map(|(href, bytes)| (*href, raster(Arc::new(bytes.to_vec())))).collect();
        if let Some(link) = self.links.iter().find(|link| linked.get(&*link.href).is_none_or(Option::is_none)) {
            return Err(Cause::new("cause-svg-link").at(link.line));
        }
        let has_refused = std::sync::OnceLock::new();
        let image_href = ImageHrefResolver {
            resolve_data: Box::new(|_, bytes, _, _| raster(bytes).or_else(|| has_refused.set(()).ok().and(None))),
            resolve_string: Box::new(|href, _, _| linked.get(href).cloned().flatten()),
        };
        let options = usvg::Options { max_depth: 4 * svg_limits::MAX_DEPTH as u32, ..Default::default() };
        let tree = usvg::Tree::from_xmltree(&parse(&self.text)?, &options, &usvg::Resolvers { image_href });
        let tree = tree.map_err(|error| Cause::new("cause-syntax").with("detail", error))?;
        if has_refused.get().is_some() {
            return Err(Cause::new("cause-svg-link").into());
        }
        svg_limits::check_tree(&tree)?;
        Ok(tree)
    }
}
