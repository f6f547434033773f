//! The choice of instruction set, and the kernels' only `unsafe` code.
//!
//! An intrinsic is safe when the processor has its instruction. The types that call them are
//! private to this module, and [`run`] hands one to a task only after asking the processor.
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

use std::cell::Cell;

use tour_api::Kernel;

use crate::Vector;

/// Work that can be done with vectors of any width.
pub trait VectorTask {
    /// Does the work. Must be `#[inline(always)]`.
    fn run<V: Vector>(self);
}

/// Runs the task with the kernel's vectors. Returns `false`, having done nothing, for the scalar
/// kernel and for one that this processor lacks.
#[must_use]
pub fn run(kernel: Kernel, task: impl VectorTask) -> bool {
    match kernel {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: the guard has found AVX2.
        Kernel::Avx2 if kernel.runs_here() => unsafe { avx2::run(task) },
        #[cfg(target_arch = "x86_64")]
        // SAFETY: the guard has found AVX-512 F and BW.
        Kernel::Avx512 if kernel.runs_here() => unsafe { avx512::run(task) },
        #[cfg(target_arch = "aarch64")]
        // SAFETY: the guard has found NEON.
        Kernel::Neon if kernel.runs_here() => unsafe { neon::run(task) },
        #[cfg(target_feature = "simd128")]
        Kernel::Wasm => wasm::run(task),
        _ => return false,
    }
    LAST_KERNEL.set(kernel);
    true
}

thread_local!(static LAST_KERNEL: Cell<Kernel> = const { Cell::new(Kernel::Scalar) });

/// The kernel that this thread has run since it was last asked, so that results can name it.
pub fn take_last_kernel() -> Kernel {
    LAST_KERNEL.replace(Kernel::Scalar)
}

#[inline(always)]
fn run_with<V: Vector>(task: impl VectorTask) {
    // One vector on the stack makes the compiler align the frame. Otherwise spilled registers
    // straddle cache lines.
    std::hint::black_box(&V::splat(0));
    task.run::<V>();
}

/// Defines methods of [`Vector`] whose bodies are made of register-only intrinsics.
#[cfg(not(target_family = "wasm"))]
macro_rules! intrinsics {
    ($(fn $name:ident($($parameters:tt)*) -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $result {
            // SAFETY: the body touches no memory, and `run` has found its instructions.
            unsafe { $body }
        }
    )*};
}
#[cfg(not(target_family = "wasm"))]
use intrinsics;
