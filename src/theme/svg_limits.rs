//! A small SVG can ask for endless work. These checks refuse it before the work begins.

use bevy::platform::collections::HashMap;
use resvg::usvg::{
    self, Paint, Transform,
    filtra_types::Primitive,
    roxmltree::{Document, Node, NodeId},
};

use super::picture;
use crate::fault::{Cause, Fault, LineNumbers};

/// Elements inside elements. Following a link counts as a level.
pub(super) const MAX_DEPTH: usize = 64;
/// Elements, each counted as often as it is used.
pub(super) const MAX_PARTS: usize = 100_000;
const MAX_FILTER_STEPS: usize = 200;

pub(super) fn href<'a>(node: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    node.attributes().filter(|attribute| attribute.name() == "href").map(|attribute| attribute.value())
}

pub(super) fn too_many_parts() -> Cause {
    Cause::new("cause-too-many-parts").with("limit", MAX_PARTS)
}

/// Some drawing programs name their namespaces by entities. Any other use of entities is refused.
pub(super) fn check_entities(text: &str) -> Result<(), Fault> {
    let is_plain = |declaration: &str| {
        let value =
            declaration.find(['"', '\'']).and_then(|at| declaration[at + 1..].split_once(&declaration[at..=at]));
        value.is_some_and(|(value, _)| value.len() <= 256 && !value.contains(['&', '<']))
    };
    let mut declarations = text.split("<!ENTITY").skip(1).peekable();
    if declarations.peek().is_some() && (text.matches('&').count() > 10_000 || !declarations.all(is_plain)) {
        return Err(too_many_parts().into());
    }
    Ok(())
}

struct SourceSize<'a, 'input> {
    by_id: HashMap<&'a str, Node<'a, 'input>>,
    /// The parts and the levels in each element.
    known: HashMap<NodeId, (usize, usize)>,
    lines: &'a LineNumbers,
}

impl<'a, 'input> SourceSize<'a, 'input> {
    fn measure(&mut self, node: Node<'a, 'input>, depth: usize) -> Result<(usize, usize), Fault> {
        let line = self.lines.at(node.range().start);
        let known = self.known.get(&node.id()).copied();
        if depth + known.map_or(1, |(_, levels)| levels) > MAX_DEPTH {
            return Err(Cause::new("cause-too-deep").with("limit", MAX_DEPTH).at(line));
        } else if let Some(known) = known {
            return Ok(known);
        }
        let by_url = node.attributes().flat_map(|attribute| attribute.value().split("url(#").skip(1));
        let ids = by_url
            .filter_map(|rest| rest.split(')').next())
            .chain(href(node).filter_map(|href| href.strip_prefix('#')));
        let used: Vec<Node> = ids.filter_map(|id| self.by_id.get(id).copied()).collect();
        let (mut parts, mut levels) = (1, 1);
        for inner in node.children().filter(Node::is_element).chain(used) {
            let (inner_parts, inner_levels) = self.measure(inner, depth + 1)?;
            (parts, levels) = (parts + inner_parts, levels.max(inner_levels + 1));
            if parts > MAX_PARTS {
                return Err(too_many_parts().at(line));
            }
        }
        self.known.insert(node.id(), (parts, levels));
        Ok((parts, levels))
    }
}

pub(super) fn check_source(document: &Document, lines: &LineNumbers) -> Result<(), Fault> {
    let by_id = document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    SourceSize { by_id, known: HashMap::new(), lines }.measure(document.root_element(), 0).map(drop)
}

/// What drawing will cost, counted after style sheets and markers have been applied.
#[derive(Default)]
struct DrawingCost {
    parts: usize,
    filter_steps: usize,
    pixels: f32,
    /// The longer side of the picture.
    side: f32,
}

pub(super) fn check_tree(tree: &usvg::Tree) -> Result<(), Cause> {
    DrawingCost { side: tree.size().width().max(tree.size().height()), ..DrawingCost::default() }.add_group(tree.root())
}

impl DrawingCost {
    /// The share of the picture's side that a length takes up.
    fn share(&self, length: f32, transform: Transform) -> f32 {
        let (across, down) = transform.get_scale();
        length * across.max(down) / self.side
    }

    fn add_group(&mut self, group: &usvg::Group) -> Result<(), Cause> {
        for step in group.filters().iter().flat_map(|filter| filter.nodes()) {
            self.filter_steps += 1;
            let is_modest = match &step.primitive {
                Primitive::ConvolveMatrix(convolution) => convolution.kernel.len() <= 121,
                Primitive::Morphology(morphology) => {
                    let radius = morphology.radius_x.max(morphology.radius_y);
                    self.share(radius, group.abs_transform()) <= 0.05
                }
                _ => true,
            };
            if !is_modest || self.filter_steps > MAX_FILTER_STEPS {
                return Err(Cause::new("cause-svg-effect"));
            }
        }
        group.children().iter().try_for_each(|node| self.add_node(node))
    }

    fn add_node(&mut self, node: &usvg::Node) -> Result<(), Cause> {
        self.parts += 1;
        if self.parts > MAX_PARTS {
            return Err(too_many_parts());
        }
        match node {
            usvg::Node::Group(group) => self.add_group(group)?,
            usvg::Node::Image(image) => {
                self.pixels += image.size().width() * image.size().height();
                picture::check_pixels(self.pixels)?;
            }
            usvg::Node::Path(path) => {
                // A pattern's tile is drawn whole, however little of it shows.
                let paints = [path.fill().map(usvg::Fill::paint), path.stroke().map(usvg::Stroke::paint)];
                for paint in paints.into_iter().flatten() {
                    let Paint::Pattern(tile) = paint else { continue };
                    let side = tile.rect().width().max(tile.rect().height());
                    if self.share(side, path.abs_transform().pre_concat(tile.transform())) > 4.0 {
                        return Err(Cause::new("cause-svg-effect"));
                    }
                }
            }
            usvg::Node::Text(_) => {}
        }
        let mut result = Ok(());
        node.subroots(|root| result = result.clone().and_then(|()| self.add_group(root)));
        result
    }
}
