use crate::online::{Invite, SeatKey};
use crate::table::online::RoomLink;

const INVITE: Invite = Invite([0xab; 16]);

#[test]
fn links_are_read_as_chat_apps_deliver_them() {
    let link = RoomLink::invite(INVITE);
    for delivered in [format!("#{link}"), format!("#{link})."), link.to_uppercase(), link.replace('=', "%3D")]
    {
        assert_eq!(RoomLink::read(&delivered), Some(RoomLink::Invite(INVITE)));
    }
    let private = RoomLink::private(INVITE, &SeatKey::new([1; 16]));
    assert_eq!(RoomLink::read(&private), Some(RoomLink::Private(INVITE, [1; 16])));
    assert_eq!(RoomLink::read(&format!("#room={}", "02".repeat(16))), Some(RoomLink::Alert([2; 16])));
    for cut_short in [&link[..link.len() - 1], &private[..private.len() - 1], "join=é", "room="] {
        assert_eq!(RoomLink::read(cut_short), Some(RoomLink::Damaged));
    }
    assert_eq!(RoomLink::read("#challenge"), None);
}

#[test]
fn an_invite_is_found_in_whatever_is_pasted() {
    let link = format!("https://sea.example/#{}", RoomLink::invite(INVITE));
    for pasted in [
        format!("  {link}\r\n"),
        format!("Сыграем? «{link}» Жду! 🚢"),
        format!("[12:30] İrem: play me at ({link})."),
        format!("<a href=\"{link}\">Sea Battle</a>"),
        format!("https://mail.example/?url={}&data=05", link.replace('#', "%23").replace('=', "%3D")),
        format!("{}…\n{link}", &link[..40]),
        link.replace("/#", "/tic-tac-toe.html?join=now#"),
        link.to_uppercase(),
    ] {
        assert_eq!(RoomLink::find(&pasted), Some(RoomLink::Invite(INVITE)), "{pasted}");
    }
    let private =
        format!("mine: https://sea.example/#{}.", RoomLink::private(INVITE, &SeatKey::new([1; 16])));
    assert_eq!(RoomLink::find(&private), Some(RoomLink::Private(INVITE, [1; 16])));
    assert_eq!(RoomLink::find(&link[..link.len() - 1]), Some(RoomLink::Damaged));
    for other in ["", "join me!", "https://sea.example/#challenge=abc"] {
        assert_eq!(RoomLink::find(other), None);
    }
}
