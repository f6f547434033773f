//! The choice of instruction set, and the kernels' only `unsafe` code.
//!
//! An intrinsic is safe when the processor has its instruction. The types that call them are
//! private to this module, and a task gets one only through an [`InstructionSet`], which is made
//! only after asking the processor.
//!
//! The safe wrappers of `fearless_simd` would do, but they reach AVX-512 only from Ice Lake on.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_feature = "simd128")]
mod wasm;

use tour_api::Kernel;

use super::register::Vector;

/// Work that can be done with vectors of any width.
pub(super) trait VectorTask {
    /// Does the work. Must be `#[inline(always)]`.
    fn run<V: Vector>(self);
}

/// Vector instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InstructionSet {
    kernel: Kernel,
    /// Whether AVX-512 comes with its later additions for bytes.
    has_vbmi: bool,
}

impl InstructionSet {
    /// `None` for the scalar kernel, and for one that this processor lacks.
    pub(crate) fn of(kernel: Kernel) -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        let has_vbmi = avx512::has_vbmi();
        #[cfg(not(target_arch = "x86_64"))]
        let has_vbmi = false;
        (kernel != Kernel::Scalar && kernel.runs_here()).then_some(Self { kernel, has_vbmi })
    }

    /// The same kernel as an older processor runs it.
    #[cfg(test)]
    pub(crate) fn without_vbmi(self) -> Self {
        Self {
            has_vbmi: false,
            ..self
        }
    }

    /// Runs the task with these vectors.
    pub(super) fn run(self, task: impl VectorTask) {
        match (self.kernel, self.has_vbmi) {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `of` has found AVX2.
            (Kernel::Avx2, _) => unsafe { avx2::run(task) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `of` has found AVX-512 F and BW.
            (Kernel::Avx512, false) => unsafe { avx512::run(task) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `of` has found AVX-512 F, BW, VBMI and BITALG.
            (Kernel::Avx512, true) => unsafe { avx512::run_with_vbmi(task) },
            #[cfg(target_arch = "aarch64")]
            // SAFETY: `of` has found NEON.
            (Kernel::Neon, _) => unsafe { neon::run(task) },
            #[cfg(target_feature = "simd128")]
            (Kernel::Wasm, _) => wasm::run(task),
            (kernel, _) => unreachable!("{kernel:?} does not run here"),
        }
    }
}

/// Defines methods of [`Vector`] whose bodies are made of register-only intrinsics.
#[cfg(not(target_family = "wasm"))]
macro_rules! intrinsics {
    ($(fn $name:ident($($parameters:tt)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $result {
            // SAFETY: the body uses no pointer, and `InstructionSet::of` has found its instructions.
            unsafe { $body }
        }
    )*};
}
#[cfg(not(target_family = "wasm"))]
use intrinsics;
