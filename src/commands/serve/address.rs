//! Where the server listens, and by which address others can come to it.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use anyhow::{Result, anyhow};
use hedgerow_game::hosting::Reach;

#[derive(clap::Args)]
pub struct ListenArgs {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8417)]
    port: u16,

    /// The address to listen on; 0.0.0.0 lets in other devices on your network
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
}

impl ListenArgs {
    pub fn listen(&self) -> Result<TcpListener> {
        let Self { host, port } = self;
        TcpListener::bind((host.trim_matches(['[', ']']), *port)).map_err(|error| {
            match error.kind() {
                ErrorKind::AddrInUse => anyhow!(
                    "port {port} is taken, perhaps by another `hedgerow serve`; \
                 choose one with --port, or let --port 0 find a free one"
                ),
                ErrorKind::PermissionDenied => {
                    anyhow!("you may not listen on port {port}; choose one above 1023 with --port")
                }
                _ => anyhow!(
                    "cannot listen on {host}: {error}; give --host an address of this machine"
                ),
            }
        })
    }
}

/// The site's address on this machine.
pub fn site(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(match address.ip() {
            IpAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    format!("http://{address}/")
}

pub fn reach(listening: SocketAddr) -> Reach {
    let outward = match listening.ip() {
        address if address.is_unspecified() => {
            let links = if_addrs::get_if_addrs().unwrap_or_default();
            likeliest(
                links
                    .iter()
                    .filter(|it| it.is_oper_up() || it.is_p2p())
                    .map(|it| (&*it.name, it.ip())),
            )
            .or_else(|| likeliest(links.iter().map(|it| (&*it.name, it.ip()))))
        }
        address => Some(address).filter(|it| !it.is_loopback()),
    };
    outward.map_or(Reach::Loopback, |it| Reach::At(site(SocketAddr::new(it, listening.port()))))
}

/// Of this machine's links, the one that a classroom's or a home's network is most likely on.
fn likeliest<'a>(links: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    const VIRTUAL: [&str; 10] =
        ["docker", "br-", "virbr", "veth", "vEthernet", "vmnet", "vboxnet", "tun", "utun", "wg"];
    let candidates = links.filter_map(|(name, address)| {
        let IpAddr::V4(own) = address else { return None };
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        (!own.is_loopback())
            .then_some(((is_virtual, own.is_link_local(), !own.is_private()), address))
    });
    candidates.min_by_key(|&(doubts, _)| doubts).map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_network_s_address_comes_before_a_container_s_or_a_tunnel_s() {
        let links = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("wg0", "10.8.0.2"),
            ("wlan0", "fe80::1"),
            ("eth0", "169.254.3.3"),
            ("wlan0", "192.168.1.20"),
        ];
        let of = |links: &[(&str, &str)]| {
            likeliest(links.iter().map(|it| (it.0, it.1.parse().unwrap())))
        };
        assert_eq!(of(&links), "192.168.1.20".parse().ok());
        assert_eq!(of(&links[..1]), None);
    }
}
