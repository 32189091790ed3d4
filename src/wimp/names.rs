//! A program's own values for its actions, menus and windows, with their types hidden.
//!
//! The toolkit carries them and hands them back. The type of a value tells whose it is.

use std::any::{Any, TypeId};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// What a control, a menu row or a key does.
#[derive(Clone)]
pub struct Action(Rc<dyn Any>);

/// Marks a type that some program acts on, so that no other can be given to a control by mistake.
pub trait ProgramAction: Any {}

impl ProgramAction for std::convert::Infallible {}

impl<T: ProgramAction> From<T> for Action {
    fn from(action: T) -> Action {
        Action(Rc::new(action))
    }
}

impl Action {
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }
}

#[derive(Clone)]
pub struct MenuName(Rc<dyn Any>);

impl<T: Any + Hash> From<T> for MenuName {
    fn from(menu: T) -> MenuName {
        MenuName(Rc::new(menu))
    }
}

impl MenuName {
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }
}

#[derive(Clone)]
pub struct WindowName(WindowId, Rc<dyn Any>);

impl<T: Any + Hash> From<T> for WindowName {
    fn from(window: T) -> WindowName {
        WindowName(WindowId::of(&window), Rc::new(window))
    }
}

impl WindowName {
    pub fn id(&self) -> WindowId {
        self.0
    }

    pub fn get<T: Any>(&self) -> Option<&T> {
        self.1.downcast_ref()
    }
}

/// Tells one window from another. Unlike a [`WindowName`] it can be copied and compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WindowId(TypeId, u64);

impl WindowId {
    pub fn of<T: Any + Hash>(window: &T) -> WindowId {
        WindowId(TypeId::of::<T>(), fingerprint(window))
    }

    /// The type by which its program names its windows.
    pub fn family(self) -> TypeId {
        self.0
    }
}

/// The same number for the same key, in every run.
pub(super) fn fingerprint(key: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    hasher.finish()
}
