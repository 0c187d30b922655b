//! The addresses of servers, and the links to games on them.

use std::{fmt, net::IpAddr};

/// A link to a game on a server. Its secret is in the fragment, which a browser sends to nobody.
#[derive(Clone, PartialEq)]
pub(crate) struct GameLink {
    /// As [`server_address`] gives it.
    pub server: String,
    pub id: String,
    pub kind: LinkKind,
}

#[derive(Clone, PartialEq)]
pub(crate) enum LinkKind {
    Watch,
    /// With the invitation, which is empty for a game in the lobby.
    Join(String),
    /// With a seat's token.
    Seat(String),
}

impl GameLink {
    /// Finds a link in a text, such as a pasted message.
    pub fn find(text: &str) -> Option<Self> {
        text.split(|letter: char| letter.is_whitespace() || "<>()\"".contains(letter)).find_map(Self::parse)
    }

    fn parse(word: &str) -> Option<Self> {
        let (address, fragment) = word.split_once('#').filter(|(address, _)| address.contains("://"))?;
        let (key, value) = fragment.split_once('=')?;
        let mut parts = value.split(|letter: char| !letter.is_ascii_alphanumeric()).map(str::to_owned);
        let (id, secret) = (parts.next().filter(|id| !id.is_empty())?, parts.next().unwrap_or_default());
        let kind = match key.to_ascii_lowercase().as_str() {
            "watch" => LinkKind::Watch,
            "join" => LinkKind::Join(secret),
            "seat" => LinkKind::Seat(secret),
            _ => return None,
        };
        Some(Self { server: server_address(address)?, id, kind })
    }
}

impl fmt::Display for GameLink {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { server, id, kind } = self;
        match kind {
            LinkKind::Watch => write!(f, "{server}#watch={id}"),
            LinkKind::Join(invite) => write!(f, "{server}#join={id}.{invite}"),
            LinkKind::Seat(token) => write!(f, "{server}#seat={id}.{token}"),
        }
    }
}

/// A server's address with its scheme and a slash at the end, from what a player has typed or from a page's address.
/// Without a scheme, a name on the internet gets https, and a number, a port or a name on the home network gets http.
pub(crate) fn server_address(text: &str) -> Option<String> {
    let text = text.trim().split(['#', '?']).next()?;
    let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
    let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
    let host = host.to_ascii_lowercase();
    let is_at_home =
        !host.contains('.') || host.contains(':') || host.ends_with(".local") || host.parse::<IpAddr>().is_ok();
    let scheme = match scheme.to_ascii_lowercase().as_str() {
        "" if is_at_home => "http",
        "" | "https" => "https",
        "http" => "http",
        _ => return None,
    };
    let is_host = |letter: char| letter.is_ascii_alphanumeric() || ".-_:[]".contains(letter);
    let path = path.trim_end_matches("index.html").trim_end_matches('/');
    let is_valid =
        !host.is_empty() && host.chars().all(is_host) && path.chars().all(|letter| letter.is_ascii_graphic());
    is_valid.then(|| format!("{scheme}://{host}/{path}{}", if path.is_empty() { "" } else { "/" }))
}

/// Whether only this computer can reach the server that a link leads to.
pub(crate) fn is_loopback(link: &str) -> bool {
    let address = link.split('/').nth(2).unwrap_or_default();
    let host = address.rsplit_once(':').filter(|_| !address.ends_with(']')).map_or(address, |(host, _port)| host);
    host == "localhost" || host.trim_matches(['[', ']']).parse().is_ok_and(|number: IpAddr| number.is_loopback())
}
