//! What a screen reader finds in the window: the status, the caption, the menu and a live region.

use std::collections::VecDeque;

use accesskit::{ActionRequest, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use cavern_front::words;
use cavern_play::{Action, Input, Output};
use cues::Line;

use crate::live::Snapshot;
use crate::title::TITLE;

const WINDOW: NodeId = NodeId(0);
const STATUS: NodeId = NodeId(1);
const CAPTION: NodeId = NodeId(2);
const NARRATION: NodeId = NodeId(3);
const MENU: NodeId = NodeId(4);
/// Items count up from here. Each page has IDs of its own, so that opening one moves the focus.
const FIRST_ITEM: u64 = 1 << 8;
const ITEMS_PER_PAGE: u64 = 1 << 8;
/// Each line is a new node, so that the same words twice are announced twice.
const FIRST_LINE: u64 = 1 << 32;
const KEPT_LINES: usize = 8;

#[derive(Default)]
pub struct Access {
    narration: VecDeque<(NodeId, String)>,
    lines_said: u64,
    focus: Option<NodeId>,
    /// Lines that the reader says by itself as the focus moves, and so are not announced too.
    read_by_focus: Vec<Line>,
}

impl Access {
    /// The tree that a reader meets first. What is in that one is never announced, so it is bare.
    pub fn greet(&mut self) -> TreeUpdate {
        self.narration.clear();
        update(vec![(WINDOW, window())], WINDOW)
    }

    pub fn hear(&mut self, snapshot: &Snapshot) {
        // With the recorded voice on, the reader is given no reason to talk over it.
        let menu = snapshot.view.menu.as_ref().filter(|_| snapshot.settings.screen_reader);
        let focus = menu.map(|menu| item_id(menu.title, menu.selected));
        if std::mem::replace(&mut self.focus, focus) != focus {
            self.read_by_focus =
                menu.and_then(|menu| menu.items.get(menu.selected)).cloned().unwrap_or_default();
        } else if snapshot.outputs.contains(&Output::Hush) {
            self.read_by_focus.clear();
        }
        for output in snapshot.outputs.iter().filter(|_| snapshot.settings.screen_reader) {
            let Output::Speak(line) = *output else { continue };
            if self.read_by_focus.first() == Some(&line) {
                self.read_by_focus.remove(0);
                continue;
            }
            self.lines_said += 1;
            if self.narration.len() == KEPT_LINES {
                self.narration.pop_front();
            }
            self.narration.push_back((
                NodeId(FIRST_LINE + self.lines_said),
                words::sentence(snapshot, &[line]),
            ));
        }
    }

    pub fn tree(&self, snapshot: &Snapshot) -> TreeUpdate {
        let mut nodes = vec![
            (STATUS, label(words::status(&snapshot.view, snapshot.locale))),
            (CAPTION, label(words::sentence(snapshot, &snapshot.view.caption))),
        ];
        let mut window = window();
        window.set_language(snapshot.locale.id());
        window.set_children([STATUS, CAPTION, NARRATION]);

        let mut log = Node::new(Role::Log);
        log.set_live(Live::Polite);
        for (id, text) in &self.narration {
            log.push_child(*id);
            nodes.push((*id, label(text.clone())));
        }
        nodes.push((NARRATION, log));

        if let Some(menu) = &snapshot.view.menu {
            let mut list = Node::new(Role::Menu);
            list.set_label(words::item(snapshot, &[menu.title]));
            for (index, lines) in menu.items.iter().enumerate() {
                let mut item = Node::new(Role::MenuItem);
                item.set_label(words::item(snapshot, lines));
                item.set_selected(index == menu.selected);
                item.set_position_in_set(index);
                item.add_action(accesskit::Action::Click);
                item.add_action(accesskit::Action::Focus);
                list.push_child(item_id(menu.title, index));
                nodes.push((item_id(menu.title, index), item));
            }
            list.set_size_of_set(menu.items.len());
            window.push_child(MENU);
            nodes.push((MENU, list));
        }
        nodes.push((WINDOW, window));
        let focus =
            self.focus.filter(|focus| nodes.iter().any(|(id, _)| id == focus)).unwrap_or(WINDOW);
        update(nodes, focus)
    }
}

/// The key presses that do what a reader asked: go to a menu item, and for a click choose it.
pub fn inputs(request: &ActionRequest, snapshot: &Snapshot) -> Vec<Input> {
    let Some(menu) = &snapshot.view.menu else { return Vec::new() };
    let target =
        (0..menu.items.len()).find(|index| item_id(menu.title, *index) == request.target_node);
    let (Some(target), accesskit::Action::Click | accesskit::Action::Focus) =
        (target, request.action)
    else {
        return Vec::new();
    };
    let step = if target > menu.selected { Action::Right } else { Action::Left };
    std::iter::repeat_n(step, target.abs_diff(menu.selected))
        .chain((request.action == accesskit::Action::Click).then_some(Action::Tap))
        .map(|action| Input::Key {
            position: Some(snapshot.settings.keys.key(action)),
            label: None,
        })
        .collect()
}

fn item_id(page: Line, index: usize) -> NodeId {
    NodeId(FIRST_ITEM + page as u64 * ITEMS_PER_PAGE + index as u64)
}

fn update(nodes: Vec<(NodeId, Node)>, focus: NodeId) -> TreeUpdate {
    TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
}

fn window() -> Node {
    let mut node = Node::new(Role::Window);
    node.set_label(TITLE);
    node
}

fn label(text: String) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(text);
    node
}
