//! The AccessKit adapter. It reaches the bus from a thread of its own, so only a key waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use accesskit::{
    Action, ActionData, ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate,
};
use accesskit_unix::Adapter;

use super::mirror::Mirror;
use super::nodes::to_rect;
use super::registry::Registry;
use crate::host::native::window::{RawKey, Waker};
use crate::wimp::{AccessRequest, AccessTree, Input, NodeId, Point, Rect, Scale, Size};

/// How long a sentence waits for a reader, which is found only after the first have been said.
const FRESH: Duration = Duration::from_secs(5);

pub struct ScreenReader {
    adapter: Adapter,
    handler: Handler,
    inputs: Receiver<Input>,
    mirror: Mirror,
    sentences: Vec<(Instant, String)>,
    /// A reader ignores what is said by a window that is not active, and on Wayland ours becomes so only
    /// after its first frame. So nothing is sent until then.
    has_had_focus: bool,
}

/// What the adapter's thread calls.
#[derive(Clone)]
struct Handler {
    /// A reader has arrived, and has yet to be given the whole tree.
    arrived: Arc<AtomicBool>,
    registry: Registry,
    inputs: Sender<Input>,
    waker: Waker,
}

impl ScreenReader {
    pub fn new(waker: Waker) -> ScreenReader {
        let (sender, inputs) = mpsc::channel();
        let handler =
            Handler { arrived: Arc::default(), registry: Registry::default(), inputs: sender, waker };
        let adapter = Adapter::new(handler.clone(), handler.clone(), handler.clone());
        ScreenReader {
            adapter,
            handler,
            inputs,
            mirror: Mirror::default(),
            sentences: Vec::new(),
            has_had_focus: false,
        }
    }

    /// Call it after each wait. `describe` is called only while a reader is listening, and `origin` is
    /// the window's place on the screen.
    pub fn update(&mut self, describe: impl FnOnce() -> AccessTree, scale: Scale, origin: Point) {
        self.sentences.retain(|(said, _)| said.elapsed() < FRESH);
        let Some(channel) = self.handler.registry.channel().filter(|_| self.has_had_focus) else { return };
        let (mut size, mut later) = (None, Vec::new());
        self.adapter.update_if_active(|| {
            if self.handler.arrived.swap(false, Ordering::AcqRel) {
                self.mirror = Mirror::default();
            }
            let tree = describe();
            size = Some(tree.root.bounds.size());
            let sentences = self.sentences.drain(..).map(|(_, sentence)| sentence).collect();
            later = self.mirror.update(&tree, scale.factor(), sentences, channel);
            later.remove(0)
        });
        let Some(Size { width, height }) = size else { return };
        let bounds = to_rect(Rect::new(origin.x, origin.y, scale.down(width), scale.down(height)));
        self.adapter.set_root_window_bounds(bounds, bounds);
        for update in later {
            // A reader that left and came back just now needs a whole tree first.
            if !self.handler.arrived.load(Ordering::Acquire) {
                self.adapter.update_if_active(|| update);
            }
        }
    }

    /// Has the sentence read out at the next update, without moving the focus.
    pub fn announce(&mut self, sentence: &str) {
        self.sentences.push((Instant::now(), sentence.into()));
        self.handler.waker.wake();
    }

    /// Offers a key to the reader, and says whether the reader took it for a command of its own.
    pub fn key_filter(&self) -> Box<dyn FnMut(RawKey) -> bool> {
        let registry = self.handler.registry.clone();
        Box::new(move |key| registry.offer(key))
    }

    /// Says whether the host's window has the keyboard.
    pub fn set_focused(&mut self, focused: bool) {
        self.has_had_focus |= focused;
        self.adapter.update_window_focus_state(focused);
    }

    pub fn take_inputs(&mut self) -> Vec<Input> {
        self.inputs.try_iter().collect()
    }
}

impl ActivationHandler for Handler {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.registry.watch(self.waker.clone());
        self.arrived.store(true, Ordering::Release);
        self.waker.wake();
        None
    }
}

impl ActionHandler for Handler {
    fn do_action(&mut self, request: ActionRequest) {
        let wish = match (request.action, request.data) {
            (Action::Focus, _) => AccessRequest::Focus,
            (Action::Click, _) => AccessRequest::Activate,
            (Action::SetValue, Some(ActionData::Value(text))) => AccessRequest::SetText(text.into()),
            _ => return,
        };
        let _ = self.inputs.send(Input::Access(NodeId(request.target_node.0), wish));
        self.waker.wake();
    }
}

impl DeactivationHandler for Handler {
    fn deactivate_accessibility(&mut self) {}
}
