//! Hands the game's accessibility tree to the page, which makes HTML of it, and takes the page's actions back.
//! `web/app/screen-reader.js` is the other side.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::{
    EguiPostUpdateSet,
    egui::accesskit::{Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::host::host;
use crate::{
    frames::Waker,
    speech::{self, Announcer},
    ui::{ActionRequests, build_tree},
};

/// A `TreeNode` of `web/app/tree-elements.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageNode<'a> {
    /// A text, because a JavaScript number cannot hold 64 bits.
    id: String,
    kind: &'static str,
    name: &'a str,
    value: Option<&'a str>,
    /// A slider's value, its least, its greatest and its step.
    range: Option<[f64; 4]>,
    is_on: Option<bool>,
    is_disabled: bool,
    is_tab_stop: bool,
    children: Vec<PageNode<'a>>,
}

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let switch = Closure::<dyn Fn(bool)>::new({
        let waker = waker.clone();
        move |is_on| waker.send(move |world| speech::set_enabled(world, is_on))
    });
    let act = Closure::<dyn Fn(String, String, String)>::new(move |id: String, action: String, value: String| {
        let request = request(&id, &action, value);
        waker.send(|world| world.resource_mut::<ActionRequests>().0.extend(request));
    });
    host().on_screen_reader(switch.into_js_value().unchecked_ref(), act.into_js_value().unchecked_ref());
    let publish = build_tree.pipe(publish_tree).after(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, publish.run_if(resource_exists::<Announcer>));
}

fn request(id: &str, action: &str, value: String) -> Option<ActionRequest> {
    let (action, data) = match action {
        "click" => (Action::Click, None),
        "reveal" => (Action::ScrollIntoView, None),
        "type" => (Action::SetValue, Some(ActionData::Value(value.into()))),
        "slide" => (Action::SetValue, Some(ActionData::NumericValue(value.parse().ok()?))),
        _ => return None,
    };
    Some(ActionRequest { action, data, target_tree: TreeId::ROOT, target_node: NodeId(id.parse().ok()?) })
}

/// While an action waits, the tree is out of date, and would overwrite what the player has typed since.
fn publish_tree(In(tree): In<Option<TreeUpdate>>, requests: Res<ActionRequests>) {
    let Some(TreeUpdate { nodes, tree: Some(tree), .. }) = tree.filter(|_| requests.0.is_empty()) else { return };
    let nodes = nodes.iter().map(|(id, node)| (*id, node)).collect();
    if let Ok(json) = serde_json::to_string(&page_node(tree.root, &nodes)) {
        host().show_tree(&json);
    }
}

fn page_node<'a>(id: NodeId, nodes: &HashMap<NodeId, &'a Node>) -> Option<PageNode<'a>> {
    let node = *nodes.get(&id)?;
    let kind = match node.role() {
        Role::Window | Role::Region => "section",
        Role::Dialog => "dialog",
        Role::Log => "log",
        Role::Grid => "grid",
        Role::Row => "row",
        Role::GridCell => "square",
        Role::Heading => "heading",
        Role::Button => "button",
        Role::CheckBox => "checkbox",
        Role::Slider => "slider",
        Role::TextInput => "field",
        Role::MultilineTextInput => "textarea",
        Role::TextRun => return None,
        _ => "text",
    };
    let labelled_by = || nodes.get(node.labelled_by().first()?)?.value();
    let range = || {
        Some([node.numeric_value()?, node.min_numeric_value()?, node.max_numeric_value()?, node.numeric_value_step()?])
    };
    Some(PageNode {
        id: id.0.to_string(),
        kind,
        name: labelled_by().or(node.label()).or(node.value()).unwrap_or_default(),
        value: node.value(),
        range: range(),
        is_on: node.toggled().map(|toggled| toggled == Toggled::True),
        is_disabled: node.is_disabled() || kind == "button" && !node.supports_action(Action::Click),
        is_tab_stop: node.supports_action(Action::Focus),
        children: node.children().iter().filter_map(|&child| page_node(child, nodes)).collect(),
    })
}
