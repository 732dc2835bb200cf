//! What a screen reader finds in the window: the status, the caption, the menu and a live region.
//!
//! The focus stays on the window. A reader speaks by itself when the focus moves, so it would say
//! items twice and out of turn, and NVDA cuts its speech as the focus enters a menu.

use std::collections::VecDeque;

use accesskit::{ActionRequest, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use cavern_front::words;
use cues::Line;

use crate::live::{Event, Snapshot};
use crate::title::TITLE;

const WINDOW: NodeId = NodeId(0);
const STATUS: NodeId = NodeId(1);
const CAPTION: NodeId = NodeId(2);
const NARRATION: NodeId = NodeId(3);
const MENU: NodeId = NodeId(4);
/// Items count up from here. Each page has IDs of its own, so a late click finds nothing.
const FIRST_ITEM: u64 = 1 << 8;
const ITEMS_PER_PAGE: u64 = 1 << 8;
/// Each announcement is a new node, so that the same words twice are announced twice.
const FIRST_LINE: u64 = 1 << 32;
const KEPT_LINES: usize = 8;

#[derive(Default)]
pub struct Access {
    narration: VecDeque<(NodeId, String)>,
    lines_said: u64,
}

impl Access {
    /// The tree that a reader meets first. What is in that one is never announced, so it is bare.
    pub fn greet(&mut self) -> TreeUpdate {
        self.narration.clear();
        update(vec![(WINDOW, window())])
    }

    /// Makes one node of these, since the new nodes of one update are announced in any order.
    pub fn announce(&mut self, announcements: &[String]) {
        if announcements.is_empty() {
            return;
        }
        if self.narration.len() == KEPT_LINES {
            self.narration.pop_front();
        }
        self.lines_said += 1;
        self.narration.push_back((NodeId(FIRST_LINE + self.lines_said), announcements.join(" ")));
    }

    pub fn tree(&self, snapshot: &Snapshot) -> TreeUpdate {
        let mut nodes = vec![
            (STATUS, label(words::status(&snapshot.view, snapshot.locale))),
            (CAPTION, label(words::sentence(snapshot, &snapshot.view.caption))),
        ];
        let mut window = window();
        window.set_language(snapshot.locale.id());
        window.set_children([STATUS, CAPTION, NARRATION]);

        nodes.extend(self.live_region());

        if let Some(menu) = &snapshot.view.menu {
            let mut list = Node::new(Role::Group);
            list.set_label(words::item(snapshot, &[menu.title]));
            for (index, lines) in menu.items.iter().enumerate() {
                let mut item = Node::new(Role::Button);
                item.set_label(words::item(snapshot, lines));
                item.add_action(accesskit::Action::Click);
                list.push_child(item_id(menu.title, index));
                nodes.push((item_id(menu.title, index), item));
            }
            window.push_child(MENU);
            nodes.push((MENU, list));
        }
        nodes.push((WINDOW, window));
        update(nodes)
    }

    fn live_region(&self) -> Vec<(NodeId, Node)> {
        let mut log = Node::new(Role::Log);
        log.set_live(Live::Polite);
        log.set_children(Vec::from_iter(self.narration.iter().map(|(id, _)| *id)));
        let lines = self.narration.iter().map(|(id, text)| (*id, label(text.clone())));
        lines.chain([(NARRATION, log)]).collect()
    }
}

/// What a reader's click on an item of the menu asks of the game.
pub fn click(request: &ActionRequest, snapshot: &Snapshot) -> Option<Event> {
    let menu =
        snapshot.view.menu.as_ref().filter(|_| request.action == accesskit::Action::Click)?;
    let is_target = |index: &usize| item_id(menu.title, *index) == request.target_node;
    Some(Event::Click { page: menu.title, index: (0..menu.items.len()).find(is_target)? })
}

fn item_id(page: Line, index: usize) -> NodeId {
    NodeId(FIRST_ITEM + page as u64 * ITEMS_PER_PAGE + index as u64)
}

fn update(nodes: Vec<(NodeId, Node)>) -> TreeUpdate {
    TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus: WINDOW }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_of_one_update_are_one_announcement() {
        let mut access = Access::default();
        access.announce(&["The game is paused.".into(), "Back to the game.".into()]);
        access.announce(&[]);
        let [(id, line), (_, region)] = &access.live_region()[..] else { panic!("not one line") };
        assert_eq!(line.value(), Some("The game is paused. Back to the game."));
        assert_eq!((region.live(), region.children()), (Some(Live::Polite), &[*id][..]));
    }
}
