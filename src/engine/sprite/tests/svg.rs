//! What an SVG may ask for, and how its text is laid out.

use super::{sample_path, solid, svg};
use crate::engine::sprite::{Art, Color, Drawing, Image, Rect};

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);
const SQUARE: &str = "width='16' height='16'";

fn drawn(body: &str) -> Image {
    Drawing::parse(svg(body).as_bytes()).unwrap().draw((64, 64))
}

/// Read on half the stack that the program's threads have.
fn outcome(file: String) -> Result<(), String> {
    let read = move || {
        Drawing::parse(file.as_bytes()).map(drop).map_err(|problem| problem.cause.to_string())
    };
    std::thread::Builder::new().stack_size(4 << 20).spawn(read).unwrap().join().unwrap()
}

/// Elements that each link to the next: `THIS` stands for an id, and `NEXT` for the one after it.
fn chain(count: usize, link: &str, start: &str) -> String {
    let link =
        |n: usize| link.replace("THIS", &format!("n{n}")).replace("NEXT", &format!("#n{}", n + 1));
    let links: String = (0..count).map(link).collect();
    svg(&format!("<defs>{links}</defs>{}", start.replace("NEXT", "#n0")).replace("SQUARE", SQUARE))
}

/// Each way in which one element can lead to another, with `BODY` for what may be repeated.
const LINKS: [(&str, &str); 7] = [
    ("<g id='THIS'>BODY</g>", "<use href='NEXT'/>"),
    ("<mask id='THIS'>BODY</mask>", "<rect SQUARE fill='white' mask='url(NEXT)'/>"),
    ("<mask id='THIS'>BODY</mask>", "<rect SQUARE style='mask: url(\"NEXT\")'/>"),
    ("<clipPath id='THIS'>BODY</clipPath>", "<rect SQUARE clip-path='url(NEXT)'/>"),
    (
        "<pattern id='THIS' width='1' height='1'>BODY</pattern>",
        "<g fill='url(NEXT)'><rect SQUARE/></g>",
    ),
    ("<marker id='THIS'>BODY</marker>", "<path d='M0 0 1 1' stroke='red' marker-end='url(NEXT)'/>"),
    (
        "<filter id='fTHIS'><feImage href='NEXT'/></filter><g id='THIS' filter='url(#fTHIS)'>BODY</g>",
        "<use href='NEXT'/>",
    ),
];

#[test]
fn links_of_every_kind_are_followed_to_a_limit_in_depth_and_in_number() {
    for (element, link) in LINKS {
        let linked = |count, times| {
            outcome(chain(count, &element.replace("BODY", &link.repeat(times)), link))
        };
        assert_eq!(linked(3, 2), Ok(()), "{element}");
        assert_eq!(linked(5000, 1), Err("nests its elements over 200 deep".into()), "{element}");
        assert_eq!(linked(12, 10), Err("is too intricate to draw".into()), "{element}");
    }
}

#[test]
fn the_deepest_file_that_is_allowed_fits_on_the_stack() {
    for (element, link) in &LINKS[..6] {
        let linked = |count| outcome(chain(count, &element.replace("BODY", link), link));
        assert!((1..70).rev().any(|count| linked(count).is_ok() && count > 30), "{element}");
    }
    let groups = "<g opacity='0.9'>".repeat(198) + "<circle r='9'/>" + &"</g>".repeat(198);
    assert_eq!(outcome(svg(&groups)), Ok(()));
}

#[test]
fn a_circle_of_links_ends() {
    for (element, link) in LINKS {
        let file = chain(3, &element.replace("BODY", link), link).replace("#n3", "#n0");
        assert_eq!(outcome(file).is_ok(), !link.starts_with("<use"), "{element}");
    }
}

#[test]
fn what_would_take_too_much_is_refused() {
    let filtered = |region: &str, steps: &str| {
        format!("<filter id='f' {region}>{steps}</filter><rect {SQUARE} filter='url(#f)'/>")
    };
    let image = |side| {
        let png = data_encoding::BASE64.encode(&solid(side, 1, RED).to_png().unwrap());
        format!("<image {SQUARE} href='data:image/png;base64,{png}'/>")
    };
    let nested = |body: &str| "<g>".repeat(100) + body + &"</g>".repeat(100);
    let kernel = format!("<feConvolveMatrix order='300' kernelMatrix='{}'/>", "1 ".repeat(90_000));
    for (body, cause) in [
        ("<rect width='14' height='5e8'/>".to_owned(), "far larger"),
        ("<path d='M0 0A1e300 1e300 0 1 1 1 1'/>".to_owned(), "far larger"),
        ("<path d='M0 0 9 9' stroke='red' stroke-width='1e20'/>".to_owned(), "far larger"),
        (filtered("width='5000' height='5000'", "<feFlood/>"), "far larger"),
        (filtered("", "<feTurbulence baseFrequency='1' numOctaves='1000000'/>"), "octaves"),
        (filtered("", &"<feGaussianBlur stdDeviation='2'/>".repeat(9000)), "too intricate"),
        (filtered("", &kernel), "too intricate"),
        ("<path d='M0 0H9e4' stroke='red' stroke-dasharray='0.1'/>".to_owned(), "too intricate"),
        (
            format!(
                "<pattern id='p' width='900' height='900'><circle r='1'/></pattern><rect {SQUARE} fill='url(#p)'/>"
            ),
            "too intricate",
        ),
        (
            format!("<style>a {}{{fill:red}}</style>", "g ".repeat(30)) + &nested(""),
            "too intricate",
        ),
        (format!("<text>{}</text>", "1".repeat(20_000)), "too intricate"),
        (image(5000), "holds an image that is 5000x1 pixels"),
    ] {
        let found = outcome(svg(&body)).err().unwrap_or_default();
        assert!(found.contains(cause), "{body:.80}: {found}");
    }
    assert_eq!(outcome(svg(&image(4096))), Ok(()));
    let entity = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]>", "a".repeat(100_000));
    let repeated =
        |times| outcome(entity.clone() + &svg(&format!("<desc>{}</desc>", "&a;".repeat(times))));
    assert_eq!((repeated(2), repeated(100_000)), (Ok(()), Err("is too intricate to draw".into())));
}

#[test]
fn a_huge_radius_costs_no_more_than_a_small_one() {
    for step in
        ["feMorphology operator='dilate' radius", "feGaussianBlur stdDeviation", "feOffset dx"]
    {
        let filter = format!("<filter id='f'><{step}='1e9'/></filter>");
        assert_eq!(outcome(svg(&format!("{filter}<rect {SQUARE} filter='url(#f)'/>"))), Ok(()));
    }
}

#[test]
fn a_size_that_would_take_too_much_is_enlarged_from_a_smaller_one() {
    let pattern = "<pattern id='p' width='50' height='50'><rect width='99' height='99' fill='red'/></pattern>";
    let file = svg(&format!("{pattern}<rect {SQUARE} fill='url(#p)'/>"));
    let large = Drawing::parse(file.as_bytes()).unwrap().draw((1024, 1024));
    assert_eq!((large.size(), large.pixel(512, 512)), ((1024, 1024), RED));
}

#[test]
fn a_tile_of_a_filtered_sheet_is_that_part_of_the_whole() {
    let sheet = "<svg xmlns='http://www.w3.org/2000/svg' width='384' height='32'>
        <filter id='shadow' x='0' y='0' width='384' height='36' filterUnits='userSpaceOnUse'>
          <feOffset in='SourceAlpha' dy='4'/>
          <feComposite in2='SourceAlpha' operator='arithmetic' k2='-1' k3='1'/>
          <feBlend in2='SourceGraphic'/>
        </filter><rect width='384' height='32' fill='red' filter='url(#shadow)'/></svg>";
    let sheet = Art::decode(sheet.as_bytes(), 512).unwrap();
    for (x, side) in [(0, 16), (160, 32), (352, 256)] {
        let tile = sheet.crop(Rect::new(x, 0, 32, 32)).unwrap().fitted((side, side));
        let shadowed = |_, y| if y < side / 8 { Color::BLACK } else { RED };
        assert!(tile == Image::from_fn(side, side, shadowed), "{x}");
    }
}

#[test]
fn a_file_in_an_old_encoding_is_read() {
    let file = svg("<rect id='?' width='8' height='8' fill='red'/>");
    let file = format!("<?xml version='1.0' encoding='koi8-r'?>{file}").replace("'?'", "'~'");
    let bytes: Vec<u8> = file.bytes().map(|byte| if byte == b'~' { 0xd6 } else { byte }).collect();
    let element = Art::decode(&bytes, 512).unwrap().elements(&["ж".into()]).unwrap();
    assert_eq!(element.fitted((2, 2)), solid(2, 2, RED));
}

#[test]
fn text_takes_its_style_from_css_as_from_attributes() {
    let expected =
        drawn("<text x='8' y='13' font-size='14' text-anchor='middle' fill='blue'>1</text>");
    assert!(expected.colors().filter(|&color| color == BLUE).count() > 200);
    for css in [
        ".n { font-size: 14px; text-anchor: middle; fill: blue }",
        "text { font: bold 14px serif; text-anchor: middle; fill: blue }",
        "svg { text-anchor: middle } svg > #t { font-size: 14px } tspan { fill: blue }",
        "* { font-size: 14px; text-anchor: middle; fill: blue !important } #t { fill: red }",
        "text { font-size: 14px; text-anchor: middle; fill: blue } path, g, use { fill: red; stroke: red }",
    ] {
        let body = format!(
            "<style>{css}</style><text id='t' class='n' x='8' y='13'><tspan>1</tspan></text>"
        );
        assert!(drawn(&body) == expected, "{css}");
    }
}

#[test]
fn each_span_begins_where_the_last_one_ended() {
    let text = |attributes: &str, body: &str| {
        format!("<text y='12' font-size='10' fill='blue' {attributes}>{body}</text>")
    };
    let apart = drawn(&(text("x='2'", "1") + &text("x='8'", "0")));
    for (attributes, body) in [
        ("x='2'", "<tspan>1</tspan><tspan>0</tspan>"),
        ("x='2'", "\n 1<tspan display='none'>7</tspan><tspan>0</tspan>\n"),
        ("x='50%' text-anchor='middle'", "<tspan>1</tspan>0 "),
        ("x='8 2'", "01"),
        ("x='8'", "0<tspan dx='-1.2em'>1</tspan>"),
        ("x='-10'", "<tspan font-size='200%' fill='none'>8</tspan>10"),
    ] {
        assert!(drawn(&text(attributes, body)) == apart, "{attributes} {body}");
    }
}

#[test]
#[ignore = "needs PENNANT_SAMPLES"]
fn samples_of_ordinary_art_draw_at_every_zoom_and_the_others_are_refused() {
    let read = |name: &str| {
        Drawing::parse(&std::fs::read(sample_path(&format!("faults/svg/{name}.svg"))).unwrap())
    };
    for name in ["fails-on-zoom", "huge-filter", "huge-pattern", "huge-rect", "octaves"] {
        assert!(read(name).is_err(), "{name}");
    }
    for name in ["inner-shadow/sheet", "latin1", "text-class", "text-selector", "two-tspans"] {
        let tile = Art::Drawing(read(name).unwrap()).crop(Rect::new(0, 0, 16, 16)).unwrap();
        for side in [16, 64, 512] {
            assert_eq!(tile.fitted((side, side)).pixel(side / 2, side / 2).alpha(), 255, "{name}");
        }
    }
}
