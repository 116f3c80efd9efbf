# Generated from docs/audit/backend/rocm/targets.yaml and conf/templates/targets.py.j2. Do not edit.
"""Limits, features and modelled costs of GPU targets. A figure that no source gives is None, or not in its table."""

from dataclasses import dataclass, field
from typing import NamedTuple


class OccupancyStep(NamedTuple):
    """The most VGPRs that a wave may use while this many waves fit on a SIMD."""

    vgprs: int
    waves: int


class HazardClass(NamedTuple):
    """VALU instructions needed between a WMMA of this class and an instruction that conflicts with it."""

    after: str
    before_valu: int
    before_wmma: int


@dataclass(frozen=True)
class Target:
    """One LLVM processor."""

    name: str
    architecture: str
    wave_size: int
    lds_bytes: int
    max_waves_per_simd: int
    vgprs_per_simd: int
    vgprs_per_wave: int
    vgpr_granule: int
    features: frozenset[str]
    occupancy: tuple[OccupancyStep, ...]
    simds_per_wgp: int | None = None
    cache_line_bytes: int | None = None
    latency_cycles: dict[str, int] = field(default_factory=dict, hash=False)
    wmma_hazard: tuple[HazardClass, ...] = ()

    def waves_per_simd(self, vgprs: int) -> int:
        """Return how many waves fit on a SIMD when each uses `vgprs` registers, or 0 if a wave cannot have so many."""
        return next((step.waves for step in self.occupancy if vgprs <= step.vgprs), 0)


TARGETS: dict[str, Target] = {
    "gfx1250": Target(
        name="gfx1250",
        architecture="CDNA 5",
        wave_size=32,
        lds_bytes=327680,
        max_waves_per_simd=16,
        vgprs_per_simd=1024,
        vgprs_per_wave=1024,
        vgpr_granule=16,
        simds_per_wgp=4,
        cache_line_bytes=128,
        features=frozenset(
            {
                "wmma",
                "ocp_fp8",
                "async_counter",
                "tensor_dma",
                "transposed_lds_read",
                "clusters",
            }
        ),
        occupancy=(
            OccupancyStep(vgprs=64, waves=16),
            OccupancyStep(vgprs=80, waves=12),
            OccupancyStep(vgprs=96, waves=10),
            OccupancyStep(vgprs=112, waves=9),
            OccupancyStep(vgprs=128, waves=8),
            OccupancyStep(vgprs=144, waves=7),
            OccupancyStep(vgprs=160, waves=6),
            OccupancyStep(vgprs=192, waves=5),
            OccupancyStep(vgprs=256, waves=4),
            OccupancyStep(vgprs=336, waves=3),
            OccupancyStep(vgprs=512, waves=2),
            OccupancyStep(vgprs=1024, waves=1),
        ),
        latency_cycles={
            "wmma_16x16x4_f32": 16,
            "wmma_16x16x32_f16": 8,
            "wmma_16x16x64_fp8": 4,
            "wmma_16x16x64_iu8": 16,
            "wmma_16x16x128_fp8": 8,
            "wmma_16x16x128_both_fp4": 4,
            "wmma_16x16x128_fp6_or_fp8": 8,
            "wmma_32x16x128_fp4": 8,
            "valu_f64": 37,
            "valu_f64_add": 37,
            "valu_f64_transcendental": 38,
        },
        wmma_hazard=(
            HazardClass("dense, 4 or 8 cycles", before_valu=4, before_wmma=5),
            HazardClass("dense, 16 cycles", before_valu=8, before_wmma=9),
            HazardClass("sparse, 4 or 8 cycles", before_valu=2, before_wmma=3),
            HazardClass("sparse, 16 cycles", before_valu=4, before_wmma=5),
        ),
    ),
    "gfx1251": Target(
        name="gfx1251",
        architecture="CDNA 5",
        wave_size=32,
        lds_bytes=327680,
        max_waves_per_simd=16,
        vgprs_per_simd=1024,
        vgprs_per_wave=1024,
        vgpr_granule=16,
        simds_per_wgp=4,
        cache_line_bytes=128,
        features=frozenset(
            {
                "wmma",
                "fp64_matrix",
                "ocp_fp8",
                "async_counter",
                "tensor_dma",
                "transposed_lds_read",
                "clusters",
            }
        ),
        occupancy=(
            OccupancyStep(vgprs=64, waves=16),
            OccupancyStep(vgprs=80, waves=12),
            OccupancyStep(vgprs=96, waves=10),
            OccupancyStep(vgprs=112, waves=9),
            OccupancyStep(vgprs=128, waves=8),
            OccupancyStep(vgprs=144, waves=7),
            OccupancyStep(vgprs=160, waves=6),
            OccupancyStep(vgprs=192, waves=5),
            OccupancyStep(vgprs=256, waves=4),
            OccupancyStep(vgprs=336, waves=3),
            OccupancyStep(vgprs=512, waves=2),
            OccupancyStep(vgprs=1024, waves=1),
        ),
        latency_cycles={
            "wmma_16x16x4_f32": 16,
            "wmma_16x16x4_f64": 16,
            "wmma_16x16x32_f16": 16,
            "wmma_16x16x64_fp8": 16,
            "wmma_16x16x64_iu8": 32,
            "wmma_16x16x128_fp8": 32,
            "wmma_16x16x128_both_fp4": 16,
            "wmma_16x16x128_fp6_or_fp8": 32,
            "wmma_32x16x128_fp4": 32,
            "valu_f64": 6,
            "valu_f64_add": 5,
            "valu_f64_transcendental": 7,
        },
        wmma_hazard=(
            HazardClass("dense or sparse, 16 cycles", before_valu=8, before_wmma=9),
            HazardClass("dense or sparse, 32 cycles", before_valu=16, before_wmma=17),
        ),
    ),
    "gfx942": Target(
        name="gfx942",
        architecture="CDNA 3",
        wave_size=64,
        lds_bytes=65536,
        max_waves_per_simd=8,
        vgprs_per_simd=512,
        vgprs_per_wave=512,
        vgpr_granule=8,
        features=frozenset(
            {
                "mfma",
                "fp64_matrix",
            }
        ),
        occupancy=(
            OccupancyStep(vgprs=64, waves=8),
            OccupancyStep(vgprs=72, waves=7),
            OccupancyStep(vgprs=80, waves=6),
            OccupancyStep(vgprs=96, waves=5),
            OccupancyStep(vgprs=128, waves=4),
            OccupancyStep(vgprs=168, waves=3),
            OccupancyStep(vgprs=256, waves=2),
            OccupancyStep(vgprs=512, waves=1),
        ),
    ),
    "gfx950": Target(
        name="gfx950",
        architecture="CDNA 4",
        wave_size=64,
        lds_bytes=163840,
        max_waves_per_simd=8,
        vgprs_per_simd=512,
        vgprs_per_wave=512,
        vgpr_granule=8,
        features=frozenset(
            {
                "mfma",
                "fp64_matrix",
                "ocp_fp8",
                "transposed_lds_read",
            }
        ),
        occupancy=(
            OccupancyStep(vgprs=64, waves=8),
            OccupancyStep(vgprs=72, waves=7),
            OccupancyStep(vgprs=80, waves=6),
            OccupancyStep(vgprs=96, waves=5),
            OccupancyStep(vgprs=128, waves=4),
            OccupancyStep(vgprs=168, waves=3),
            OccupancyStep(vgprs=256, waves=2),
            OccupancyStep(vgprs=512, waves=1),
        ),
    ),
}
