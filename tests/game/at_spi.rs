//! A client of AT-SPI, through which screen readers on Linux read other programs. It has a D-Bus session of its own.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use bevy::tasks::{block_on, futures_lite::StreamExt};
use serde::{Serialize, de::DeserializeOwned};
use tempfile::TempDir;
use zbus::{
    Connection, MessageStream,
    connection::Builder,
    zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type, Value},
};

use crate::screen::Running;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
const PROPERTIES: &str = "org.freedesktop.DBus.Properties";

/// The name of a program on the bus, and the path of one of its objects.
pub type Object = (String, OwnedObjectPath);

#[derive(Clone, Debug)]
pub struct Accessible {
    pub object: Object,
    pub role: u32,
    pub name: String,
}

/// AT-SPI's numbers for roles.
pub mod role {
    pub const DIALOG: u32 = 16;
    pub const BUTTON: u32 = 43;
    pub const TABLE: u32 = 55;
    pub const CELL: u32 = 56;
    pub const ENTRY: u32 = 79;
}

pub struct Client {
    /// The address of the session, for the program that is to be read.
    pub session: String,
    bus: Connection,
    announcements: Receiver<String>,
    focused: Receiver<Object>,
    /// The services that it starts end with it.
    _daemon: (Running, TempDir),
}

fn object(name: &str, path: &str) -> Object {
    (name.to_owned(), path.try_into().unwrap())
}

/// `None` if the object has gone.
fn call<Reply: DeserializeOwned + Type>(
    bus: &Connection,
    (name, path): &Object,
    (interface, method): (&str, &str),
    arguments: &(impl Serialize + DynamicType),
) -> Option<Reply> {
    let reply = block_on(bus.call_method(Some(name.as_str()), path, Some(interface), method, arguments)).ok()?;
    Some(reply.body().deserialize().unwrap())
}

fn connect(address: &str) -> Connection {
    block_on(Builder::address(address).unwrap().build()).unwrap()
}

impl Client {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut daemon = Command::new("dbus-daemon");
        daemon.args(["--session", "--nofork", "--print-address"]).stdout(Stdio::piped()).stderr(Stdio::null());
        // The settings and the display of whoever runs the tests stay untouched.
        daemon.env("XDG_RUNTIME_DIR", folder.path()).env("GSETTINGS_BACKEND", "memory").env_remove("DISPLAY");
        let mut daemon = Running(daemon.spawn().expect("dbus-daemon is missing; cargo xtask test installs it"));
        let session = BufReader::new(daemon.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let launcher = object("org.a11y.Bus", "/org/a11y/bus");
        let address: String = call(&connect(&session), &launcher, ("org.a11y.Bus", "GetAddress"), &()).unwrap();

        let bus = connect(&address);
        let rule = "type='signal',interface='org.a11y.atspi.Event.Object'";
        let mut signals = block_on(MessageStream::for_match_rule(rule, &bus, None)).unwrap();
        let ((announce, announcements), (focus, focused)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            while let Some(Ok(signal)) = block_on(signals.next()) {
                let (header, body) = (signal.header(), signal.body());
                let Ok(body) = body.deserialize::<zbus::zvariant::Structure>() else { continue };
                match (header.member().unwrap().as_str(), body.fields()) {
                    ("Announcement", [_, _, _, text, ..]) => _ = announce.send(text.downcast_ref::<String>().unwrap()),
                    ("StateChanged", [state, Value::I32(1), ..]) if *state == Value::from("focused") => {
                        _ = focus.send(object(header.sender().unwrap(), header.path().unwrap()));
                    }
                    _ => {}
                }
            }
        });
        Self { session, bus, announcements, focused, _daemon: (daemon, folder) }
    }

    /// Tells the session's programs that a screen reader has started.
    pub fn turn_on(&self) {
        let (session, launcher) = (connect(&self.session), object("org.a11y.Bus", "/org/a11y/bus"));
        for property in ["IsEnabled", "ScreenReaderEnabled"] {
            call::<()>(&session, &launcher, (PROPERTIES, "Set"), &("org.a11y.Status", property, Value::from(true)))
                .unwrap();
        }
    }

    fn read(&self, object: Object) -> Option<Accessible> {
        let name: OwnedValue = call(&self.bus, &object, (PROPERTIES, "Get"), &(ACCESSIBLE, "Name"))?;
        let role = call(&self.bus, &object, (ACCESSIBLE, "GetRole"), &())?;
        Some(Accessible { object, role, name: name.try_into().unwrap() })
    }

    fn walk(&self, parent: &Object, found: &mut Vec<Accessible>) {
        for child in call::<Vec<Object>>(&self.bus, parent, (ACCESSIBLE, "GetChildren"), &()).unwrap_or_default() {
            found.extend(self.read(child.clone()));
            self.walk(&child, found);
        }
    }

    /// Everything on the desktop, in reading order.
    pub fn tree(&self) -> Vec<Accessible> {
        let mut found = Vec::new();
        self.walk(&object("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"), &mut found);
        found
    }

    /// Waits for something with this role whose name begins so.
    pub fn find(&self, role: u32, start: &str) -> Accessible {
        let mut found = None;
        crate::player::wait_for(start, || {
            found = self.tree().into_iter().find(|node| node.role == role && node.name.starts_with(start));
            found.is_some()
        });
        found.unwrap()
    }

    pub fn click(&self, node: &Accessible) {
        assert_eq!(call(&self.bus, &node.object, ("org.a11y.atspi.Action", "DoAction"), &0), Some(true));
    }

    pub fn focus(&self, node: &Accessible) {
        assert_eq!(call(&self.bus, &node.object, ("org.a11y.atspi.Component", "GrabFocus"), &()), Some(true));
    }

    pub fn next_announcement(&self) -> String {
        self.announcements.recv_timeout(Duration::from_secs(60)).expect("an announcement")
    }

    /// Waits until something with this name gets the focus.
    pub fn wait_for_focus(&self, name: &str) {
        let next = || self.focused.recv_timeout(Duration::from_secs(60)).ok();
        assert!(
            std::iter::from_fn(next).filter_map(|object| self.read(object)).any(|node| node.name == name),
            "{name}"
        );
    }
}
