use data_encoding::BASE32_DNSSEC;

use super::{survives, text_survives};
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::dealer::FixedBoard;
use crate::logic::game::parse_instructions;
use crate::logic::grid::Size;
use crate::logic::position::WrittenPosition;
use crate::plugins::script::testing::shipped;

#[test]
fn boards_in_every_form() {
    let size = Size::of(3, 2);
    let book = shipped("classic").compile(size, 1).unwrap();
    let forms: [&[u8]; 8] = [
        b"# A board\n* o .\n~ . .\n",
        b"pennant1:knight+liar:5x3:22ffsv0p2b3tr6stiq4pc42os9stsb1tocl5cqth",
        b"pennant2:liar:5x5:btr6re5gumrfnbdu89inhba5f8i3as1bpf7d4215s7c86rg",
        b"3x2:2,1,u80",
        b"https://puzz.link/p?mines/3/2/121",
        b"||:bomb:||||:one:||||:zero:||\n||:one:||:one:||:zero:||",
        b"03 02 00 01 00 00",
        &[3, 2, 0, 1, 0, 0],
    ];
    for form in forms {
        survives(form, |bytes| {
            let board = FixedBoard::read(bytes)?;
            let fits = board.size == size && board.mine_count() == 1;
            fits.then(|| board.deal(&book, 0)).transpose()
        });
    }
}

/// The checksum turns away all plain damage, so here the damaged code gets a right one.
#[test]
fn codes_with_a_right_checksum() {
    let scrambled = |body: &[u8], checksum: u32| -> Vec<u8> {
        let mut rng = Rng::new(checksum.into());
        let masks = std::iter::repeat_with(|| rng.next_u64().to_le_bytes()).flatten();
        body.iter().zip(masks).map(|(byte, mask)| byte ^ mask).collect()
    };
    for (rule, digits) in [
        ("ledger", "b0brt5c3mqsbv02gkijfisal1m5kv7aj8ahdkof9449hm"),
        ("districts", "06pgl68v85rmeuuvbmg0uh95l4n6jcki9g9jsqi9fc6je"),
    ] {
        let heading = format!("pennant2:{rule}:6x6:");
        let bytes = BASE32_DNSSEC.decode(digits.as_bytes()).unwrap();
        let (&checksum, body) = bytes.split_first_chunk().unwrap();
        let mines = FixedBoard::parse(&format!("{heading}{digits}")).unwrap().mine_count();
        let book = shipped(rule).compile(Size::of(6, 6), mines).unwrap();
        survives(scrambled(body, u32::from_le_bytes(checksum)), |body| {
            let checksum = crc32fast::hash(&[heading.as_bytes(), body].concat());
            let bytes = [&checksum.to_le_bytes(), &scrambled(body, checksum)[..]].concat();
            let board = FixedBoard::parse(&(heading.clone() + &BASE32_DNSSEC.encode(&bytes)))?;
            (board.mine_count() == mines).then(|| board.deal(&book, 0)).transpose()
        });
    }
}

#[test]
fn positions() {
    for (rule, position) in [
        ("classic", "# A position\n1 F . .\n1 1 . ?\n0 0 . .\n. . . .\n\n....\n.1..\n....\n....\n"),
        ("ledger", "1...\n....\n....\n....\nrows: 1 . 2 .\ncolumns: 0 . 1 1\n"),
    ] {
        let book = shipped(rule).compile(Size::of(4, 4), 4).unwrap();
        text_survives(position, |text| {
            let read = |written: Result<WrittenPosition>| {
                let written = written?;
                (written.size() == book.size()).then(|| written.read(&book)).transpose()
            };
            WrittenPosition::all(text).map(read).collect::<Result<Vec<_>>>()
        });
    }
}

#[test]
fn moves() {
    let moves = "open 1,2\nflag 0,0\nchord 3,4\nsweep\nwait 1.25\nnote blue 1,1\npoint 1.5,2.25\n\
        down left 1,1\nup left 1,1\nmiss right\nhint 2,2\n";
    text_survives(moves, parse_instructions);
}
