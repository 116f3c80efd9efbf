// Generated from docs/audit/backend/rocm/targets.yaml and conf/templates/targets.h.j2. Do not edit.
// Limits, features and modelled costs of GPU targets, for C++17. A figure that no source gives is std::nullopt.
#ifndef GPU_TARGETS_H
#define GPU_TARGETS_H

#include <cstddef>
#include <optional>
#include <string_view>

namespace gpu_targets {

// A view of a constant array, since std::span needs C++20.
template <typename Row> class Table {
public:
  constexpr Table() = default;
  template <std::size_t N> constexpr Table(const Row (&rows)[N]) : rows_(rows), size_(N) {}
  constexpr const Row *begin() const { return rows_; }
  constexpr const Row *end() const { return rows_ + size_; }
  constexpr std::size_t size() const { return size_; }

private:
  const Row *rows_ = nullptr;
  std::size_t size_ = 0;
};

// The most VGPRs that a wave may use while this many waves fit on a SIMD.
struct OccupancyStep {
  int vgprs;
  int waves;
};

// Cycles in LLVM's scheduling model.
struct Latency {
  std::string_view operation;
  int cycles;
};

// VALU instructions needed between a WMMA of this class and an instruction that conflicts with it.
struct HazardClass {
  std::string_view after;
  int before_valu;
  int before_wmma;
};

struct Features {
  bool wmma;
  bool mfma;
  bool fp64_matrix;
  bool ocp_fp8;
  bool async_counter;
  bool tensor_dma;
  bool transposed_lds_read;
  bool clusters;
};

struct Target {
  std::string_view name;
  std::string_view architecture;
  int wave_size;
  int lds_bytes;
  int max_waves_per_simd;
  int vgprs_per_simd;
  int vgprs_per_wave;
  int vgpr_granule;
  std::optional<int> simds_per_wgp;
  std::optional<int> cache_line_bytes;
  Features features;
  Table<OccupancyStep> occupancy;
  Table<Latency> latencies;
  Table<HazardClass> wmma_hazard;

  // How many waves fit on a SIMD when each uses `vgprs` registers, or 0 if a wave cannot have so many.
  constexpr int waves_per_simd(int vgprs) const {
    for (const OccupancyStep &step : occupancy)
      if (vgprs <= step.vgprs)
        return step.waves;
    return 0;
  }

  constexpr std::optional<int> latency_cycles(std::string_view operation) const {
    for (const Latency &latency : latencies)
      if (latency.operation == operation)
        return latency.cycles;
    return std::nullopt;
  }
};

inline constexpr OccupancyStep gfx1250_occupancy[] = {
    {64, 16},
    {80, 12},
    {96, 10},
    {112, 9},
    {128, 8},
    {144, 7},
    {160, 6},
    {192, 5},
    {256, 4},
    {336, 3},
    {512, 2},
    {1024, 1},
};
inline constexpr Latency gfx1250_latencies[] = {
    {"wmma_16x16x4_f32", 16},
    {"wmma_16x16x32_f16", 8},
    {"wmma_16x16x64_fp8", 4},
    {"wmma_16x16x64_iu8", 16},
    {"wmma_16x16x128_fp8", 8},
    {"wmma_16x16x128_both_fp4", 4},
    {"wmma_16x16x128_fp6_or_fp8", 8},
    {"wmma_32x16x128_fp4", 8},
    {"valu_f64", 37},
    {"valu_f64_add", 37},
    {"valu_f64_transcendental", 38},
};
inline constexpr HazardClass gfx1250_wmma_hazard[] = {
    {"dense, 4 or 8 cycles", 4, 5},
    {"dense, 16 cycles", 8, 9},
    {"sparse, 4 or 8 cycles", 2, 3},
    {"sparse, 16 cycles", 4, 5},
};
inline constexpr Target gfx1250 = {
    /*name=*/"gfx1250",
    /*architecture=*/"CDNA 5",
    /*wave_size=*/32,
    /*lds_bytes=*/327680,
    /*max_waves_per_simd=*/16,
    /*vgprs_per_simd=*/1024,
    /*vgprs_per_wave=*/1024,
    /*vgpr_granule=*/16,
    /*simds_per_wgp=*/4,
    /*cache_line_bytes=*/128,
    /*features=*/{
        /*wmma=*/true,
        /*mfma=*/false,
        /*fp64_matrix=*/false,
        /*ocp_fp8=*/true,
        /*async_counter=*/true,
        /*tensor_dma=*/true,
        /*transposed_lds_read=*/true,
        /*clusters=*/true,
    },
    /*occupancy=*/gfx1250_occupancy,
    /*latencies=*/gfx1250_latencies,
    /*wmma_hazard=*/gfx1250_wmma_hazard,
};

inline constexpr OccupancyStep gfx1251_occupancy[] = {
    {64, 16},
    {80, 12},
    {96, 10},
    {112, 9},
    {128, 8},
    {144, 7},
    {160, 6},
    {192, 5},
    {256, 4},
    {336, 3},
    {512, 2},
    {1024, 1},
};
inline constexpr Latency gfx1251_latencies[] = {
    {"wmma_16x16x4_f32", 16},
    {"wmma_16x16x4_f64", 16},
    {"wmma_16x16x32_f16", 16},
    {"wmma_16x16x64_fp8", 16},
    {"wmma_16x16x64_iu8", 32},
    {"wmma_16x16x128_fp8", 32},
    {"wmma_16x16x128_both_fp4", 16},
    {"wmma_16x16x128_fp6_or_fp8", 32},
    {"wmma_32x16x128_fp4", 32},
    {"valu_f64", 6},
    {"valu_f64_add", 5},
    {"valu_f64_transcendental", 7},
};
inline constexpr HazardClass gfx1251_wmma_hazard[] = {
    {"dense or sparse, 16 cycles", 8, 9},
    {"dense or sparse, 32 cycles", 16, 17},
};
inline constexpr Target gfx1251 = {
    /*name=*/"gfx1251",
    /*architecture=*/"CDNA 5",
    /*wave_size=*/32,
    /*lds_bytes=*/327680,
    /*max_waves_per_simd=*/16,
    /*vgprs_per_simd=*/1024,
    /*vgprs_per_wave=*/1024,
    /*vgpr_granule=*/16,
    /*simds_per_wgp=*/4,
    /*cache_line_bytes=*/128,
    /*features=*/{
        /*wmma=*/true,
        /*mfma=*/false,
        /*fp64_matrix=*/true,
        /*ocp_fp8=*/true,
        /*async_counter=*/true,
        /*tensor_dma=*/true,
        /*transposed_lds_read=*/true,
        /*clusters=*/true,
    },
    /*occupancy=*/gfx1251_occupancy,
    /*latencies=*/gfx1251_latencies,
    /*wmma_hazard=*/gfx1251_wmma_hazard,
};

inline constexpr OccupancyStep gfx942_occupancy[] = {
    {64, 8},
    {72, 7},
    {80, 6},
    {96, 5},
    {128, 4},
    {168, 3},
    {256, 2},
    {512, 1},
};
inline constexpr Target gfx942 = {
    /*name=*/"gfx942",
    /*architecture=*/"CDNA 3",
    /*wave_size=*/64,
    /*lds_bytes=*/65536,
    /*max_waves_per_simd=*/8,
    /*vgprs_per_simd=*/512,
    /*vgprs_per_wave=*/512,
    /*vgpr_granule=*/8,
    /*simds_per_wgp=*/std::nullopt,
    /*cache_line_bytes=*/std::nullopt,
    /*features=*/{
        /*wmma=*/false,
        /*mfma=*/true,
        /*fp64_matrix=*/true,
        /*ocp_fp8=*/false,
        /*async_counter=*/false,
        /*tensor_dma=*/false,
        /*transposed_lds_read=*/false,
        /*clusters=*/false,
    },
    /*occupancy=*/gfx942_occupancy,
    /*latencies=*/{},
    /*wmma_hazard=*/{},
};

inline constexpr OccupancyStep gfx950_occupancy[] = {
    {64, 8},
    {72, 7},
    {80, 6},
    {96, 5},
    {128, 4},
    {168, 3},
    {256, 2},
    {512, 1},
};
inline constexpr Target gfx950 = {
    /*name=*/"gfx950",
    /*architecture=*/"CDNA 4",
    /*wave_size=*/64,
    /*lds_bytes=*/163840,
    /*max_waves_per_simd=*/8,
    /*vgprs_per_simd=*/512,
    /*vgprs_per_wave=*/512,
    /*vgpr_granule=*/8,
    /*simds_per_wgp=*/std::nullopt,
    /*cache_line_bytes=*/std::nullopt,
    /*features=*/{
        /*wmma=*/false,
        /*mfma=*/true,
        /*fp64_matrix=*/true,
        /*ocp_fp8=*/true,
        /*async_counter=*/false,
        /*tensor_dma=*/false,
        /*transposed_lds_read=*/true,
        /*clusters=*/false,
    },
    /*occupancy=*/gfx950_occupancy,
    /*latencies=*/{},
    /*wmma_hazard=*/{},
};

inline constexpr const Target *all[] = {
    &gfx1250,
    &gfx1251,
    &gfx942,
    &gfx950,
};

// The target with this LLVM processor name, or nullptr.
constexpr const Target *find(std::string_view name) {
  for (const Target *target : all)
    if (target->name == name)
      return target;
  return nullptr;
}

} // namespace gpu_targets

#endif // GPU_TARGETS_H
