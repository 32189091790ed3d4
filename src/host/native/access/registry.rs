//! What AccessKit does not ask of AT-SPI's registry: whether the screen reader wants a key, and whether
//! it knows of announcements.

use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use zbus::{Connection, connection::Builder};

use super::mirror::Channel;
use crate::host::native::window::{RawKey, Waker};

const REGISTRY: Option<&str> = Some("org.a11y.atspi.Registry");
/// A reader may be started, or changed, at any time.
const RECHECK: Duration = Duration::from_secs(2);
/// The registry gives a reader three seconds, so this passes only if the registry itself has hung.
const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Clone, Default)]
pub struct Registry(Arc<Shared>);

#[derive(Default)]
struct Shared {
    watching: AtomicBool,
    unanswered: AtomicBool,
    /// `None` unless the registry answered when it was last asked.
    bus: Mutex<Option<Connection>>,
    misses_announcements: AtomicBool,
    keys_offered: AtomicI32,
}

impl Registry {
    /// `None` while the registry is being asked for the first time.
    pub fn channel(&self) -> Option<Channel> {
        let misses = self.0.misses_announcements.load(Ordering::Relaxed);
        let channel = if misses { Channel::Description } else { Channel::Announcement };
        (!self.0.unanswered.load(Ordering::Acquire)).then_some(channel)
    }

    /// Waits for the reader to see the key, as GTK does, and says whether the reader took it.
    pub fn offer(&self, key: RawKey) -> bool {
        let Some(bus) = self.bus().clone() else { return false };
        // Orca ignores a key with no time, or with the time of the last, and needs no more of it.
        let time = self.0.keys_offered.fetch_add(1, Ordering::Relaxed).wrapping_add(1);
        zbus::block_on(notify(&bus, key, time)).unwrap_or_else(|_| {
            *self.bus() = None;
            false
        })
    }

    /// Keeps in touch, on a thread, for as long as the bus is there. The first answer wakes `waker`.
    pub fn watch(&self, waker: Waker) {
        if self.0.watching.swap(true, Ordering::Relaxed) {
            return;
        }
        self.0.unanswered.store(true, Ordering::Release);
        let registry = self.clone();
        let started = thread::Builder::new().name("registry".into()).spawn(move || {
            let answered = || {
                if registry.0.unanswered.swap(false, Ordering::AcqRel) {
                    waker.wake();
                }
            };
            let _ = zbus::block_on(registry.follow_readers(answered));
            registry.0.watching.store(false, Ordering::Relaxed);
            answered();
        });
        self.0.unanswered.fetch_and(started.is_ok(), Ordering::AcqRel);
    }

    async fn follow_readers(&self, answered: impl Fn()) -> zbus::Result<()> {
        let bus = connect().await?;
        loop {
            let path = "/org/a11y/atspi/registry";
            match bus.call_method(REGISTRY, path, REGISTRY, "GetRegisteredEvents", &()).await {
                Ok(reply) => {
                    let misses = one_misses_announcements(&reply.body().deserialize::<Vec<_>>()?);
                    self.0.misses_announcements.store(misses, Ordering::Relaxed);
                    *self.bus() = Some(bus.clone());
                }
                Err(zbus::Error::InputOutput(error)) if error.kind() == std::io::ErrorKind::TimedOut => {}
                Err(error) => return Err(error),
            }
            answered();
            thread::sleep(RECHECK);
        }
    }

    fn bus(&self) -> MutexGuard<'_, Option<Connection>> {
        self.0.bus.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn connect() -> zbus::Result<Connection> {
    const LAUNCHER: Option<&str> = Some("org.a11y.Bus");
    let session = Connection::session().await?;
    let reply = session.call_method(LAUNCHER, "/org/a11y/bus", LAUNCHER, "GetAddress", &()).await?;
    Builder::address(reply.body().deserialize::<&str>()?)?.method_timeout(PATIENCE).build().await
}

async fn notify(bus: &Connection, key: RawKey, time: i32) -> zbus::Result<bool> {
    const PATH: &str = "/org/a11y/atspi/registry/deviceeventcontroller";
    const CONTROLLER: Option<&str> = Some("org.a11y.atspi.DeviceEventController");
    // With no text, a reader goes by the symbol's name.
    let text = printed_by(key.symbol).map(String::from).unwrap_or_default();
    let (kind, code, modifiers) = (u32::from(!key.pressed), key.code as i16, key.modifiers as i16);
    let event = (kind, key.symbol as i32, code, modifiers, time, &text, !text.is_empty());
    bus.call_method(REGISTRY, PATH, CONTROLLER, "NotifyListenersSync", &(event,)).await?.body().deserialize()
}

fn printed_by(symbol: u32) -> Option<char> {
    // SAFETY: it takes any symbol.
    let code = unsafe { (xkbcommon_dl::xkbcommon_option()?.xkb_keysym_to_utf32)(symbol) };
    char::from_u32(code).filter(|character| !character.is_control() && !character.is_whitespace())
}

/// Each pair is a client and a kind of event that it listens for.
fn one_misses_announcements(interests: &[(&str, &str)]) -> bool {
    let clients =
        |event| interests.iter().filter(move |(_, kind)| kind.contains(event)).map(|(client, _)| client);
    clients("AccessibleDescription").any(|reader| !clients("Announcement").any(|client| client == reader))
}

#[cfg(test)]
mod tests {
    use super::one_misses_announcements;

    #[test]
    fn only_a_reader_that_follows_descriptions_but_not_announcements_misses_them() {
        let descriptions = (":1.4", "Object:PropertyChange:AccessibleDescription");
        assert!(one_misses_announcements(&[descriptions, (":1.7", "Object:Announcement:")]));
        assert!(!one_misses_announcements(&[descriptions, (":1.4", "Object:Announcement:")]));
        assert!(!one_misses_announcements(&[(":1.4", "Window:Activate:")]));
    }
}
