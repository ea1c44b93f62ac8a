//! Reads a figure as a digit, a question mark, a flag, a mine or a cross.
//!
//! The figure is stretched over a grid of 12 by 12, and a network with one hidden layer gives the
//! odds of each shape. `tools/train_shapes.py` makes its weights, which are signed bytes.

use super::mask::Mask;

const GRID: usize = 12;
/// The grid's cells, the figure's proportions and a constant.
const INPUTS: usize = GRID * GRID + 2;
const HIDDEN: usize = 96;
/// The ten digits, the four symbols, and all else.
const SHAPES: usize = 15;
/// The byte that stands for a weight of 1.
const UNIT: f32 = 48.0;
/// Each cell of the grid is probed three by three times, so this input stands for 1.
const FULL: i16 = 9;
const WEIGHTS: &[u8; (INPUTS + SHAPES) * HIDDEN] = include_bytes!("shapes.bin");

/// The odds of each shape, from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Shapes {
    pub digits: [f32; 10],
    pub question: f32,
    pub flag: f32,
    pub mine: f32,
    pub cross: f32,
}

impl Shapes {
    /// `stretch` is the width of one of the figure's pixels, if its height is 1.
    pub fn read(figure: &Mask, stretch: f32) -> Self {
        let bounds = figure.bounds();
        if bounds.is_empty() {
            return Self::default();
        }
        let probes = |start: i32, length: i32| -> [i32; 3 * GRID] {
            std::array::from_fn(|at| start + (2 * at as i32 + 1) * length / (6 * GRID as i32))
        };
        let columns = probes(bounds.x, bounds.width);
        let mut inputs = [0; INPUTS];
        for (row, y) in probes(bounds.y, bounds.height).into_iter().enumerate() {
            for (input, three) in inputs[row / 3 * GRID..].iter_mut().zip(columns.chunks(3)) {
                *input += three.iter().map(|&x| i16::from(figure.has(x, y))).sum::<i16>();
            }
        }
        let proportions = (stretch * bounds.width as f32 / bounds.height as f32).min(2.0);
        inputs[INPUTS - 2] = (3.0 * proportions * f32::from(FULL)) as i16;
        inputs[INPUTS - 1] = FULL;

        let (first, second) = WEIGHTS.split_at(INPUTS * HIDDEN);
        let hidden: [i32; HIDDEN] = std::array::from_fn(|unit| {
            let terms = first[unit * INPUTS..][..INPUTS].iter().zip(&inputs);
            terms.map(|(&weight, &input)| i32::from(weight as i8) * i32::from(input)).sum::<i32>()
        });
        let sums: [f32; SHAPES] = std::array::from_fn(|shape| {
            let terms = second[shape * HIDDEN..][..HIDDEN].iter().zip(&hidden);
            let sum: i32 =
                terms.map(|(&weight, &unit)| i32::from(weight as i8) * unit.max(0)).sum();
            sum as f32 / (UNIT * UNIT * f32::from(FULL))
        });
        let highest = sums.into_iter().fold(f32::MIN, f32::max);
        let odds = sums.map(|sum| (sum - highest).exp());
        let total: f32 = odds.iter().sum();
        let [digits @ .., question, flag, mine, cross, _] = odds.map(|odds| odds / total);
        Self { digits, question, flag, mine, cross }
    }

    /// The odds of the likeliest digit.
    pub fn digit(&self) -> f32 {
        self.digits.into_iter().fold(0.0, f32::max)
    }

    /// The odds of the likeliest shape that is no digit.
    pub fn symbol(&self) -> f32 {
        self.question.max(self.flag).max(self.mine).max(self.cross)
    }

    /// The clue that it most likely is.
    pub fn clue(&self) -> Option<u32> {
        (1..=8).find(|&clue| self.digits[clue as usize] > 0.5)
    }
}
