use std::io::{Cursor, Write};

use image::codecs::gif::GifEncoder;
use image::{Frame, Rgba, RgbaImage};

use super::{survives, text_survives};
use crate::base::problem::Result;
use crate::engine::sound::tests::{wav, wve};
use crate::engine::sound::{Mixer, Sample};
use crate::engine::sprite::tests::{SpriteDraft, apng, bmp, jpeg, sprite_file, svg};
use crate::engine::sprite::{Art, Color, Image, Rect, Typeface, riscos};

/// One block of sixteen equal levels.
const FLAC: &str = "664c6143800000220010001000000000000001f400f000000010000000000000000000\
    00000000000000fff86408000fce001000ee86";

fn picture(bytes: &[u8]) -> Result<Image> {
    Ok(Art::decode(bytes, 64)?.fitted((24, 24)))
}

#[test]
fn pictures() {
    let image = Image::from_fn(9, 7, |x, y| Color::rgb(20 * x as u8, 30 * y as u8, 9));
    let mut gif = Vec::new();
    let frames =
        [0, 255].map(|red| Frame::new(RgbaImage::from_pixel(4, 3, Rgba([red, 0, 0, 255]))));
    GifEncoder::new(&mut gif).encode_frames(frames).unwrap();
    for file in [image.to_png().unwrap(), apng(true), bmp(&image), jpeg(&image, 6), gif] {
        survives(file, picture);
    }
}

#[test]
fn drawings() {
    let bodies = [
        "<path id='a' d='M1 2C3 4 5 6 7 8A4 5 6 1 0 9 9z' stroke='red' stroke-width='2' stroke-dasharray='3 1'
          marker-mid='url(#m)'/><marker id='m' markerWidth='3'><circle r='2'/></marker>
          <use href='#a' transform='rotate(30) scale(2) skewX(10)' opacity='0.5'/>",
        "<pattern id='p' width='4' height='4' patternUnits='userSpaceOnUse'><rect width='2' height='3'/></pattern>
          <radialGradient id='g' r='1'><stop offset='0' stop-color='white'/><stop offset='1'/></radialGradient>
          <mask id='m'><circle r='12' fill='url(#g)'/></mask><clipPath id='c'><rect width='9' height='9'/></clipPath>
          <rect id='a' width='14' height='14' rx='2' fill='url(#p)' mask='url(#m)' clip-path='url(#c)'/>",
        "<filter id='f' x='0' width='2'><feTurbulence baseFrequency='0.1' numOctaves='2'/><feMorphology radius='1'/>
          <feDisplacementMap in2='SourceGraphic' scale='3'/><feDropShadow dx='1' stdDeviation='2'/><feTile/>
          </filter><rect id='a' x='1' width='4' height='4' filter='url(#f)'/>",
        "<style>svg > .n, tspan + tspan { font: 9px serif; fill: blue !important }</style>
          <text id='a' class='n' x='1 5' y='50%' text-anchor='end'>1<tspan dx='1em'>2</tspan><tspan>3</tspan></text>",
    ];
    let cut = |bytes: &[u8]| -> Result<_> {
        let art = Art::decode(bytes, 64)?;
        let parts = [art.crop(Rect::new(0, 0, 4, 4))?, art.elements(&["a".into()])?];
        Ok(parts.map(|part| part.fitted((16, 16))))
    };
    for body in bodies {
        survives(svg(body), cut);
    }
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(svg(bodies[0]).as_bytes()).unwrap();
    survives(packed.finish().unwrap(), cut);
}

#[test]
fn risc_os_sprites() {
    let (palette, rows, mask) = (vec![7; 16], vec![0x1234_5678; 4], vec![!0; 4]);
    let sprite =
        SpriteDraft { name: "b".into(), mode: 12, bits_used: (0, 31), palette, rows, mask };
    survives(sprite_file(&[sprite.clone(), sprite]), |bytes| {
        let sprites = riscos::sprites(bytes.to_vec())?;
        sprites.iter().map(|sprite| sprite.decode(sprites.first(), 64)).collect::<Result<Vec<_>>>()
    });
}

#[test]
fn fonts() {
    let font = "STARTFONT 2.1\nFONTBOUNDINGBOX 6 8 0 -1\nCHARS 1\nSTARTCHAR A\nENCODING 65\n\
        DWIDTH 6 0\nBBX 5 3 1 2\nBITMAP\n70\n88\nF8\nENDCHAR\nENDFONT\n";
    text_survives(font, |text| Typeface::from_bdf(text).map(|font| font.fitted((6, 13))));
}

#[test]
fn sounds() {
    let silent_mp3 = [&[0xff, 0xfb, 0x10, 0xc0][..], &[0; 100]].concat().repeat(4);
    let music = include_bytes!("../../graphics/lantern/evening.ogg");
    let mut pages = (0..music.len()).filter(|&at| music[at..].starts_with(b"OggS"));
    let ogg = music[..pages.nth(3).unwrap()].to_vec();
    let flac = data_encoding::HEXLOWER.decode(FLAC.as_bytes()).unwrap();
    for file in [wav(8000, 50, 77), wve(&[0x33; 50]), silent_mp3, ogg, flac] {
        survives(file, |bytes| {
            let bytes = bytes.to_vec();
            let mut mixer = Mixer::new();
            mixer.play(Sample::streamed(move || Ok(Cursor::new(bytes.clone())))?, 100);
            Result::Ok(mixer.mix(64).len())
        });
    }
}
