//! "Host on this network": runs `tablut-server` for as long as the player wants, and no longer than the game itself.

use std::{
    io::{self, BufRead, BufReader},
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    process::{Child, ChildStdin, Command, Stdio},
    thread,
};

use bevy::prelude::*;

use super::Options;
use crate::{
    fault::Cause,
    frames::Waker,
    net::{HostRequest, Hosting},
    schedule::FrameSet,
};

#[derive(Resource)]
struct Server {
    program: PathBuf,
    address: SocketAddr,
    data_dir: PathBuf,
    /// The site that a checkout has built. An installed server finds its own.
    site: Option<PathBuf>,
    /// The server stops when this is closed, which also happens if the game is killed.
    input: Option<ChildStdin>,
    /// How many times it has been started, so that news of an earlier run can be ignored.
    runs: u32,
}

pub(super) fn add(app: &mut App, options: &Options) {
    let (program, address, data_dir) =
        (options.server_program.clone(), options.host_address, options.data_dir.join("server"));
    let site = options.assets_dir.as_ref().map(|assets| assets.with_file_name("dist").join("web"));
    app.insert_resource(Hosting::Off).insert_resource(Server {
        program,
        address,
        data_dir,
        site,
        input: None,
        runs: 0,
    });
    app.add_systems(Update, handle_requests.in_set(FrameSet::Platform));
}

fn handle_requests(
    mut requests: MessageReader<HostRequest>,
    (mut server, mut hosting): (ResMut<Server>, ResMut<Hosting>),
    waker: Res<Waker>,
) {
    for &request in requests.read() {
        (server.input, server.runs) = (None, server.runs + 1);
        *hosting = match (request == HostRequest::Start).then(|| server.start(waker.clone())) {
            None => Hosting::Off,
            Some(Ok(())) => Hosting::Starting,
            Some(Err(error)) if error.kind() == io::ErrorKind::NotFound => {
                Hosting::Failed(Cause::new("cause-no-server"))
            }
            Some(Err(error)) => Hosting::Failed(Cause::from(&error)),
        };
    }
}

impl Server {
    fn start(&mut self, waker: Waker) -> io::Result<()> {
        let mut command = Command::new(&self.program);
        command.args(["--stop-on-eof", "--listen", &self.address.to_string(), "--data-dir"]).arg(&self.data_dir);
        if let Some(site) = self.site.as_ref().filter(|site| site.is_dir()) {
            command.arg("--site").arg(site);
        }
        // Windows would open a console for it, since the game has none.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
        );
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        self.input = child.stdin.take();
        let (run, listens_on) = (self.runs, self.address.ip());
        thread::spawn(move || {
            follow(child, listens_on, |state| {
                waker.send(move |world| {
                    if world.resource::<Server>().runs == run {
                        world.insert_resource(state);
                    }
                });
            });
        });
        Ok(())
    }
}

/// Reports the server's addresses once it has printed its own, and the last line of its log once it has ended.
fn follow(mut child: Child, listens_on: IpAddr, report: impl Fn(Hosting)) {
    let first_line = child.stdout.as_mut().and_then(|output| BufReader::new(output).lines().next()?.ok());
    if let Some(port) = first_line.and_then(|line| line.trim_end_matches('/').rsplit(':').next()?.parse::<u16>().ok()) {
        let public = if listens_on.is_unspecified() { home_address().into() } else { listens_on };
        let [local, public] =
            [Ipv4Addr::LOCALHOST.into(), public].map(|ip| format!("http://{}/", SocketAddr::new(ip, port)));
        report(Hosting::On { local, public });
    }
    let last_line = child.stderr.take().and_then(|log| BufReader::new(log).lines().map_while(Result::ok).last());
    _ = child.wait();
    report(Hosting::Failed(Cause::new("cause-server-stopped").with("detail", last_line.unwrap_or_default())));
}

/// This computer's address on the home network. Those from 172.16 on come last, since containers mostly have them.
fn home_address() -> Ipv4Addr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some(address).filter(|address| !address.is_loopback() && !address.is_link_local()),
        IpAddr::V6(_) => None,
    });
    let rank = |address: &Ipv4Addr| {
        (!address.is_private(), [192, 10, 172].iter().position(|&first| first == address.octets()[0]))
    };
    addresses.min_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST)
}
