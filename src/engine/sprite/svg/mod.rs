//! Reading SVG files. The library bounds neither its stack, its memory nor its time, and running out
//! of these cannot be caught. So each step is counted here before the library takes it.

pub mod cost;
mod css;
mod lettering;
mod links;
mod plain;
mod xml;

use std::sync::OnceLock;

use resvg::usvg::{ImageHrefResolver, ImageKind, Options, Resolvers, Tree};

pub use self::xml::{decode, is_svg};
use super::formats::{ImageFormat, check_size, damaged};
use super::{Image, MAX_IMAGE_SIDE};
use crate::base::problem::{Problem, Result};

pub struct Parsed {
    pub tree: Tree,
    /// A character of its text that could not be drawn.
    pub unlettered: Option<char>,
    /// What reading it took, in the units of `cost`.
    pub work: f64,
}

pub fn parse(bytes: &[u8]) -> Result<Parsed> {
    let (text, unlettered) = plain::rewrite(&xml::parse(decode(bytes)?.trim_start())?)?;
    let document = xml::parse(&text)?;
    let work = 4.0 * links::expanded_size(&document)? as f64;
    let refusal = OnceLock::new();
    let resolvers = Resolvers { image_href: embedded_images_only(&refusal) };
    // `links` does not follow a circle of `use`, which the library goes round until this depth.
    let options = Options { max_depth: xml::MAX_DEPTH as u32, ..Options::default() };
    let tree = Tree::from_xmltree(&document, &options, &resolvers).map_err(damaged)?;
    refusal.get().cloned().map_or(Ok(Parsed { tree, unlettered, work }), Err)
}

/// An SVG comes from a stranger, so it may not show other files, nor hold an image of any size.
fn embedded_images_only(refusal: &OnceLock<Problem>) -> ImageHrefResolver<'_> {
    ImageHrefResolver {
        resolve_data: Box::new(|_, bytes, _, _| {
            let (width, height) = Image::measure(&bytes).ok()?;
            if let Err(problem) = check_size(width.into(), height.into(), MAX_IMAGE_SIDE) {
                let cause = phrase!("inner-image", cause = problem.cause);
                refusal.get_or_init(|| Problem { cause, ..problem });
                return None;
            }
            match ImageFormat::of(&bytes).ok()? {
                ImageFormat::Png => Some(ImageKind::PNG(bytes)),
                ImageFormat::Gif => Some(ImageKind::GIF(bytes)),
                ImageFormat::Jpeg => Some(ImageKind::JPEG(bytes)),
                ImageFormat::Bmp => None,
            }
        }),
        resolve_string: Box::new(|_, _, _| None),
    }
}
