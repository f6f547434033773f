//! The instruction sets that tuned modules choose between at run time.

/// An instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// One tour at a time, on any processor.
    Scalar,
    /// 16 tours per vector, on 64-bit Arm.
    Neon,
    /// 32 tours per vector, on x86-64.
    Avx2,
    /// 64 tours per vector, on x86-64 with AVX-512 F and BW.
    Avx512,
    /// 16 tours per vector, in WebAssembly.
    Wasm,
}

impl Kernel {
    /// The kernels that this processor runs, narrowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let all = [
            Self::Scalar,
            Self::Wasm,
            Self::Neon,
            Self::Avx2,
            Self::Avx512,
        ];
        all.into_iter().filter(|kernel| kernel.runs_here())
    }

    /// The widest kernel that this processor runs.
    pub fn widest() -> Self {
        Self::available().last().unwrap_or(Self::Scalar)
    }

    /// Whether this processor has the kernel's instructions.
    pub fn runs_here(self) -> bool {
        match self {
            Self::Scalar => true,
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon => std::arch::is_aarch64_feature_detected!("neon"),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => is_x86_feature_detected!("avx2"),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => {
                is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw")
            }
            Self::Wasm => cfg!(target_feature = "simd128"),
            _ => false,
        }
    }

    /// The name that results give it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scalar => "scalar",
            Self::Neon => "neon",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Wasm => "wasm",
        }
    }
}
