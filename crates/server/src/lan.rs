//! What `--lan` tells whoever is at the terminal.

use std::io::{IsTerminal, Write, stdout};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcodegen::{QrCode, QrCodeEcc};

use crate::store::Address;

/// How the names of containers', virtual machines' and VPNs' interfaces begin.
const VIRTUAL: &str = "br- bridge docker tailscale tap tun utun vbox veth virbr vmnet vmware wg zt";
/// The clear margin that a QR code needs, in modules.
const MARGIN: i32 = 4;

pub(crate) fn announce(listening: SocketAddr, database: &Address, has_site: bool) {
    let addresses = match listening.ip() {
        any if any.is_unspecified() => likeliest_first(interfaces()),
        chosen => vec![chosen],
    };
    let url = |ip: IpAddr| format!("http://{}/", SocketAddr::new(ip, listening.port()));
    let mut text = match addresses.first().copied().map(url) {
        None => "This machine is on no network. Join one, and start the server again.\n".to_owned(),
        Some(url) if has_site => {
            // Older Windows consoles would print the colour codes.
            let code = qr_code(&url, cfg!(unix) && stdout().is_terminal());
            format!("{code}\nOpen {url} on every device, this one too.\n")
        }
        Some(url) => format!(
            "This program has no site inside; give it one with --web.\n\
             The desktop game can join with --server {url}\n"
        ),
    };
    for &other in addresses.iter().skip(1) {
        text += &format!("If that does not answer, try {}\n", url(other));
    }
    text += "Rooms need no account. Other devices cannot log in, since that needs HTTPS.\n";
    // A closed terminal is no reason to stop serving.
    let _ = writeln!(stdout(), "{text}Everything is kept in {database}\nCtrl+C stops the server.");
}

/// Read from the system's own list, so nothing is sent anywhere.
fn interfaces() -> Vec<(String, Ipv4Addr)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    all.filter(if_addrs::Interface::is_oper_up)
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) => Some((interface.name, ip)),
            IpAddr::V6(_) => None,
        })
        .collect()
}

fn likeliest_first(mut interfaces: Vec<(String, Ipv4Addr)>) -> Vec<IpAddr> {
    interfaces.retain(|(_, ip)| !ip.is_loopback());
    interfaces.sort_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.split(' ').any(|start| name.to_lowercase().starts_with(start));
        (ip.is_link_local(), is_virtual, !ip.is_private())
    });
    interfaces.into_iter().map(|(_, ip)| ip.into()).collect()
}

/// Two modules to a character. The light ones are drawn, as a dark terminal needs.
fn qr_code(url: &str, has_colour: bool) -> String {
    let Ok(code) = QrCode::encode_text(url, QrCodeEcc::Medium) else { return String::new() };
    let (white_on_black, reset) = if has_colour { ("\x1b[97;40m", "\x1b[0m") } else { ("", "") };
    let span = -MARGIN..code.size() + MARGIN;
    let line = |y| {
        let blocks =
            span.clone().map(|x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
                (false, false) => '█',
                (false, true) => '▀',
                (true, false) => '▄',
                (true, true) => ' ',
            });
        format!("{white_on_black}{}{reset}\n", blocks.collect::<String>())
    };
    span.clone().step_by(2).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classrooms_network_comes_before_virtual_ones() {
        let found = [
            ("lo", [127, 0, 0, 1]),
            ("eth0", [169, 254, 3, 4]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("wlan0", [192, 168, 1, 20]),
        ];
        let sorted = likeliest_first(found.map(|(name, ip)| (name.to_owned(), ip.into())).into());
        assert_eq!(sorted, [3, 2, 1].map(|place| IpAddr::from(found[place].1)));
    }

    #[test]
    fn the_code_begins_with_a_finder_pattern_inside_its_margin() {
        let code = qr_code("http://192.168.1.20:8080/", false);
        let corner: Vec<String> =
            code.lines().map(|line| line.chars().take(12).collect()).collect();
        let expected =
            ["████████████", "████ ▄▄▄▄▄ █", "████ █   █ █", "████ █▄▄▄█ █", "████▄▄▄▄▄▄▄█"];
        assert_eq!(corner[1..6], expected);
    }
}
