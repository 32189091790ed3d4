//! Finds out whether the screen reader knows of announcements.
//!
//! Orca 43, which Debian 12 ships, does not. It does read out a change in the description of what has
//! the focus, but so do later versions, which would then say each sentence twice.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use zbus::{Connection, connection::Builder};

/// A reader may be started, or changed, at any time.
const RECHECK: Duration = Duration::from_secs(2);

#[derive(Clone, Default)]
pub struct Listeners {
    watching: Arc<AtomicBool>,
    miss_announcements: Arc<AtomicBool>,
}

impl Listeners {
    pub fn miss_announcements(&self) -> bool {
        self.miss_announcements.load(Ordering::Relaxed)
    }

    /// Keeps asking, on a thread, for as long as the bus answers.
    pub fn watch(&self) {
        if !self.watching.swap(true, Ordering::Relaxed) {
            let shared = self.clone();
            let _ = thread::Builder::new().name("listeners".into()).spawn(move || {
                let _ = zbus::block_on(ask(&shared.miss_announcements));
                shared.watching.store(false, Ordering::Relaxed);
            });
        }
    }
}

async fn ask(answer: &AtomicBool) -> zbus::Result<()> {
    const BUS: Option<&str> = Some("org.a11y.Bus");
    const REGISTRY: Option<&str> = Some("org.a11y.atspi.Registry");
    let reply =
        Connection::session().await?.call_method(BUS, "/org/a11y/bus", BUS, "GetAddress", &()).await?;
    let bus = Builder::address(reply.body().deserialize::<&str>()?)?.build().await?;
    loop {
        let reply = bus
            .call_method(REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "GetRegisteredEvents", &())
            .await?;
        answer.store(one_misses_announcements(&reply.body().deserialize::<Vec<_>>()?), Ordering::Relaxed);
        thread::sleep(RECHECK);
    }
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
