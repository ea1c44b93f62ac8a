//! Counts of layouts, which on a large board pass the range of a float many times over.

use std::ops::{AddAssign, Mul};

/// `fraction` times `BASE` to the power `exponent`. The fraction is below `BASE`, and at least 1
/// unless the exponent is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weight {
    fraction: f64,
    exponent: u32,
}

impl Weight {
    pub const ZERO: Weight = Weight { fraction: 0.0, exponent: 0 };
    pub const ONE: Weight = Weight { fraction: 1.0, exponent: 0 };
    const BASE: f64 = 1e100;

    pub fn is_zero(self) -> bool {
        self.fraction == 0.0
    }

    /// `factor` must be 0, or far nearer to 1 than `BASE` is.
    pub fn scaled(self, factor: f64) -> Self {
        let product = self * Self { fraction: factor, exponent: 0 };
        match product.exponent.checked_sub(1) {
            Some(exponent) if product.fraction < 1.0 => {
                Self { fraction: product.fraction * Self::BASE, exponent }
            }
            _ => product,
        }
    }

    /// This weight's share of the two together. It is 0 or 1 only when one of them is zero.
    pub fn share_beside(self, other: Self) -> f64 {
        if self.is_zero() || other.is_zero() {
            return f64::from(!self.is_zero());
        }
        let gap = other.exponent as i32 - self.exponent as i32;
        let ratio = other.fraction / self.fraction * Self::BASE.powi(gap);
        (1.0 + ratio).recip().clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
    }

    pub fn ln(self) -> f64 {
        self.fraction.ln() + f64::from(self.exponent) * Self::BASE.ln()
    }

    fn carried(self) -> Self {
        if self.fraction < Self::BASE {
            return self;
        }
        Self { fraction: self.fraction / Self::BASE, exponent: self.exponent + 1 }
    }
}

impl Mul for Weight {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let fraction = self.fraction * other.fraction;
        let exponent = if fraction == 0.0 { 0 } else { self.exponent + other.exponent };
        Self { fraction, exponent }.carried()
    }
}

impl AddAssign for Weight {
    fn add_assign(&mut self, other: Self) {
        let (high, low) =
            if self.exponent < other.exponent { (other, *self) } else { (*self, other) };
        let fraction = match high.exponent - low.exponent {
            0 => high.fraction + low.fraction,
            1 => high.fraction + low.fraction / Self::BASE,
            _ => high.fraction,
        };
        *self = Self { fraction, ..high }.carried();
    }
}

pub fn dot(first: &[Weight], second: &[Weight]) -> Weight {
    let mut sum = Weight::ZERO;
    for (&a, &b) in first.iter().zip(second) {
        sum += a * b;
    }
    sum
}

/// It is 0 or 1 only when there is no other way.
pub fn share_of_mines([safe, mine]: [f64; 2]) -> f64 {
    if safe == 0.0 || mine == 0.0 {
        return f64::from(mine > 0.0);
    }
    (mine / (safe + mine)).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}
