//! The counts that states carry. A count is begun in the narrowest type, and begun again in the
//! next if that overflows.

use num_bigint::BigUint;

pub(crate) trait Number: Clone + Send + Sync + From<u8> + Into<BigUint> {
    /// Returns `false` on overflow.
    fn add(&mut self, other: &Self) -> bool;

    /// The product, if it fits 128 bits and that is quick to see.
    fn small_product(&self, other: &Self) -> Option<u128>;

    /// The memory that it takes beyond its own size.
    fn heap_bytes(&self) -> usize {
        0
    }
}

macro_rules! machine_number {
    ($type:ty) => {
        impl Number for $type {
            #[inline]
            fn add(&mut self, other: &Self) -> bool {
                self.checked_add(*other).map(|sum| *self = sum).is_some()
            }

            #[inline]
            fn small_product(&self, other: &Self) -> Option<u128> {
                u128::from(*self).checked_mul(u128::from(*other))
            }
        }
    };
}
machine_number!(u64);
machine_number!(u128);

impl Number for BigUint {
    fn add(&mut self, other: &Self) -> bool {
        *self += other;
        true
    }

    fn small_product(&self, _: &Self) -> Option<u128> {
        None
    }

    /// Allows for spare capacity, and for the allocator's own share.
    fn heap_bytes(&self) -> usize {
        self.bits() as usize / 4 + 48
    }
}

/// A sum of products, which is kept in a machine number for as long as it fits.
#[derive(Default)]
pub(crate) struct Total {
    small: u128,
    large: BigUint,
}

impl Total {
    #[inline]
    pub(crate) fn add_product<N: Number>(&mut self, a: &N, b: &N) {
        match a.small_product(b).and_then(|product| product.checked_add(self.small)) {
            Some(sum) => self.small = sum,
            None => self.large += a.clone().into() * b.clone().into(),
        }
    }

    pub(crate) fn into_number(self) -> BigUint {
        self.large + self.small
    }
}
