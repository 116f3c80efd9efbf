# The one place where a GPU target's figures are written down. Prose binds to it, and the comparison page, the Python
# module and the C++ header are generated from it. Every figure is cited under `source`; a figure that no source gives
# is left out. ADDING_A_GPU.md explains the fields.
targets:
  gfx1250:
    architecture: CDNA 5
    wave_size: 32
    lds_bytes: 327680
    simds_per_wgp: 4
    max_waves_per_simd: 16
    vgprs_per_simd: 1024
    vgprs_per_wave: 1024
    vgpr_granule: 16
    cache_line_bytes: 128
    source:
      architecture: "amdgpu_isa_cdna5_variants.json, ROCm/rocm-systems 8226b13912e7"
      wave_size: "AMDGPU.td::FeatureISAVersion12_50_Common, ROCm/llvm-project 002b79773d4d"
      lds_bytes: "AMDGPU.td::FeatureISAVersion12_50, ROCm/llvm-project 002b79773d4d"
      simds_per_wgp: "AMDGPUUsage.rst, Memory Model GFX125x, ROCm/llvm-project 023037adc292"
      max_waves_per_simd: "the occupancy that llc 22.1.8 reports for an empty kernel"
      vgprs_per_simd: "AMDGPUBaseInfo.cpp::getTotalNumVGPRs, ROCm/llvm-project 023037adc292"
      vgprs_per_wave: "AMDGPUBaseInfo.cpp::getAddressableNumVGPRs, ROCm/llvm-project 023037adc292"
      vgpr_granule: "AMDGPUBaseInfo.cpp::getVGPRAllocGranule, ROCm/llvm-project 023037adc292"
      cache_line_bytes: "AMDGPU.td::FeatureISAVersion12_50, ROCm/llvm-project 002b79773d4d"
    features:
      wmma: true
      mfma: false
      fp64_matrix: false
      ocp_fp8: true
      async_counter: true
      tensor_dma: true
      transposed_lds_read: true
      clusters: true
      source: >-
        AMDGPU.td::FeatureISAVersion12_50, ROCm/llvm-project 002b79773d4d;
        TargetFeatures.cpp::supportsTDM and queryLDSTransLoadParams, triton-lang/triton a34396efa0bb
    occupancy:
      source: "AMDGPUBaseInfo.cpp::getNumWavesPerEUWithNumVGPRs, ROCm/llvm-project 023037adc292; llc 22.1.8 agrees"
      steps:
        - {vgprs: 64, waves: 16}
        - {vgprs: 80, waves: 12}
        - {vgprs: 96, waves: 10}
        - {vgprs: 112, waves: 9}
        - {vgprs: 128, waves: 8}
        - {vgprs: 144, waves: 7}
        - {vgprs: 160, waves: 6}
        - {vgprs: 192, waves: 5}
        - {vgprs: 256, waves: 4}
        - {vgprs: 336, waves: 3}
        - {vgprs: 512, waves: 2}
        - {vgprs: 1024, waves: 1}
    latency_cycles:
      source: "SISchedule.td::GFX1250SpeedModel, ROCm/llvm-project 41a09a807f1e"
      wmma_16x16x4_f32: 16
      wmma_16x16x32_f16: 8
      wmma_16x16x64_fp8: 4
      wmma_16x16x64_iu8: 16
      wmma_16x16x128_fp8: 8
      wmma_16x16x128_both_fp4: 4
      wmma_16x16x128_fp6_or_fp8: 8
      wmma_32x16x128_fp4: 8
      valu_f64: 37
      valu_f64_add: 37
      valu_f64_transcendental: 38
    wmma_hazard:
      source: "GCNHazardRecognizer.cpp::checkWMMACoexecutionHazards, sailfishos-mirror/llvm-project 07379fed0f9a"
      classes:
        - {after: "dense, 4 or 8 cycles", before_valu: 4, before_wmma: 5}
        - {after: "dense, 16 cycles", before_valu: 8, before_wmma: 9}
        - {after: "sparse, 4 or 8 cycles", before_valu: 2, before_wmma: 3}
        - {after: "sparse, 16 cycles", before_valu: 4, before_wmma: 5}

  gfx1251:
    architecture: CDNA 5
    wave_size: 32
    lds_bytes: 327680
    simds_per_wgp: 4
    max_waves_per_simd: 16
    vgprs_per_simd: 1024
    vgprs_per_wave: 1024
    vgpr_granule: 16
    cache_line_bytes: 128
    source:
      architecture: "amdgpu_isa_cdna5_variants.json, ROCm/rocm-systems 8226b13912e7"
      wave_size: "AMDGPU.td::FeatureISAVersion12_50_Common, ROCm/llvm-project 002b79773d4d"
      lds_bytes: "AMDGPU.td::FeatureISAVersion12_51, ROCm/llvm-project 002b79773d4d"
      simds_per_wgp: "AMDGPUUsage.rst, Memory Model GFX125x, ROCm/llvm-project 023037adc292"
      max_waves_per_simd: "the occupancy that llc 22.1.8 reports for an empty kernel"
      vgprs_per_simd: "AMDGPUBaseInfo.cpp::getTotalNumVGPRs, ROCm/llvm-project 023037adc292"
      vgprs_per_wave: "AMDGPUBaseInfo.cpp::getAddressableNumVGPRs, ROCm/llvm-project 023037adc292"
      vgpr_granule: "AMDGPUBaseInfo.cpp::getVGPRAllocGranule, ROCm/llvm-project 023037adc292"
      cache_line_bytes: "AMDGPU.td::FeatureISAVersion12_51, ROCm/llvm-project 002b79773d4d"
    features:
      wmma: true
      mfma: false
      fp64_matrix: true
      ocp_fp8: true
      async_counter: true
      tensor_dma: true
      transposed_lds_read: true
      clusters: true
      source: >-
        AMDGPU.td::FeatureISAVersion12_51, ROCm/llvm-project 002b79773d4d;
        TargetFeatures.cpp::supportsTDM and queryLDSTransLoadParams, triton-lang/triton a34396efa0bb
    occupancy:
      source: "AMDGPUBaseInfo.cpp::getNumWavesPerEUWithNumVGPRs, ROCm/llvm-project 023037adc292; llc 22.1.8 agrees"
      steps:
        - {vgprs: 64, waves: 16}
        - {vgprs: 80, waves: 12}
        - {vgprs: 96, waves: 10}
        - {vgprs: 112, waves: 9}
        - {vgprs: 128, waves: 8}
        - {vgprs: 144, waves: 7}
        - {vgprs: 160, waves: 6}
        - {vgprs: 192, waves: 5}
        - {vgprs: 256, waves: 4}
        - {vgprs: 336, waves: 3}
        - {vgprs: 512, waves: 2}
        - {vgprs: 1024, waves: 1}
    latency_cycles:
      source: "SISchedule.td::GFX1251SpeedModel, ROCm/llvm-project 41a09a807f1e"
      wmma_16x16x4_f32: 16
      wmma_16x16x4_f64: 16
      wmma_16x16x32_f16: 16
      wmma_16x16x64_fp8: 16
      wmma_16x16x64_iu8: 32
      wmma_16x16x128_fp8: 32
      wmma_16x16x128_both_fp4: 16
      wmma_16x16x128_fp6_or_fp8: 32
      wmma_32x16x128_fp4: 32
      valu_f64: 6
      valu_f64_add: 5
      valu_f64_transcendental: 7
    wmma_hazard:
      source: "GCNHazardRecognizer.cpp::checkWMMACoexecutionHazards, sailfishos-mirror/llvm-project 07379fed0f9a"
      classes:
        - {after: "dense or sparse, 16 cycles", before_valu: 8, before_wmma: 9}
        - {after: "dense or sparse, 32 cycles", before_valu: 16, before_wmma: 17}

  gfx942:
    architecture: CDNA 3
    wave_size: 64
    lds_bytes: 65536
    max_waves_per_simd: 8
    vgprs_per_simd: 512
    vgprs_per_wave: 512
    vgpr_granule: 8
    source:
      architecture: "gpu-specs.rst, ROCm/rocm-docs c282a87afcf1"
      wave_size: "gpu-specs.rst, ROCm/rocm-docs c282a87afcf1"
      lds_bytes: "AMDGPU.td::FeatureISAVersion9_4_2, ROCm/llvm-project 002b79773d4d"
      max_waves_per_simd: "the occupancy that llc 22.1.8 reports for an empty kernel"
      vgprs_per_simd: "AMDGPUBaseInfo.cpp::getTotalNumVGPRs, ROCm/llvm-project 023037adc292"
      vgprs_per_wave: "AMDGPUBaseInfo.cpp::getAddressableNumVGPRs, ROCm/llvm-project 023037adc292"
      vgpr_granule: "AMDGPUBaseInfo.cpp::getVGPRAllocGranule, ROCm/llvm-project 023037adc292"
    features:
      wmma: false
      mfma: true
      fp64_matrix: true
      ocp_fp8: false
      async_counter: false
      tensor_dma: false
      transposed_lds_read: false
      clusters: false
      source: >-
        AMDGPU.td::FeatureISAVersion9_4_2, ROCm/llvm-project 002b79773d4d;
        TargetFeatures.cpp::supportsTDM and queryLDSTransLoadParams, triton-lang/triton a34396efa0bb
    occupancy:
      source: "AMDGPUBaseInfo.cpp::getNumWavesPerEUWithNumVGPRs, ROCm/llvm-project 023037adc292; llc 22.1.8 agrees"
      steps:
        - {vgprs: 64, waves: 8}
        - {vgprs: 72, waves: 7}
        - {vgprs: 80, waves: 6}
        - {vgprs: 96, waves: 5}
        - {vgprs: 128, waves: 4}
        - {vgprs: 168, waves: 3}
        - {vgprs: 256, waves: 2}
        - {vgprs: 512, waves: 1}
    devices:
      source: "gpu-specs.rst, ROCm/rocm-docs c282a87afcf1"
      models:
        - {name: MI300A, compute_units: 228, memory_gib: 128, l2_mib: 24, l3_mib: 256}
        - {name: MI300X, compute_units: 304, memory_gib: 192, l2_mib: 32, l3_mib: 256}
        - {name: MI325X, compute_units: 304, memory_gib: 256, l2_mib: 32, l3_mib: 256}

  gfx950:
    architecture: CDNA 4
    wave_size: 64
    lds_bytes: 163840
    max_waves_per_simd: 8
    vgprs_per_simd: 512
    vgprs_per_wave: 512
    vgpr_granule: 8
    source:
      architecture: "gpu-specs.rst, ROCm/rocm-docs c282a87afcf1"
      wave_size: "gpu-specs.rst, ROCm/rocm-docs c282a87afcf1"
      lds_bytes: "AMDGPU.td::FeatureISAVersion9_5_Common, ROCm/llvm-project 002b79773d4d"
      max_waves_per_simd: "the occupancy that llc 22.1.8 reports for an empty kernel"
      vgprs_per_simd: "AMDGPUBaseInfo.cpp::getTotalNumVGPRs, ROCm/llvm-project 023037adc292"
      vgprs_per_wave: "AMDGPUBaseInfo.cpp::getAddressableNumVGPRs, ROCm/llvm-project 023037adc292"
      vgpr_granule: "AMDGPUBaseInfo.cpp::getVGPRAllocGranule, ROCm/llvm-project 023037adc292"
    features:
      wmma: false
      mfma: true
      fp64_matrix: true
      ocp_fp8: true
      async_counter: false
      tensor_dma: false
      transposed_lds_read: true
      clusters: false
      source: >-
        AMDGPU.td::FeatureISAVersion9_5_Common, ROCm/llvm-project 002b79773d4d;
        TargetFeatures.cpp::supportsTDM and queryLDSTransLoadParams, triton-lang/triton a34396efa0bb
    occupancy:
      source: "AMDGPUBaseInfo.cpp::getNumWavesPerEUWithNumVGPRs, ROCm/llvm-project 023037adc292; llc 22.1.8 agrees"
      steps:
        - {vgprs: 64, waves: 8}
        - {vgprs: 72, waves: 7}
        - {vgprs: 80, waves: 6}
        - {vgprs: 96, waves: 5}
        - {vgprs: 128, waves: 4}
        - {vgprs: 168, waves: 3}
        - {vgprs: 256, waves: 2}
        - {vgprs: 512, waves: 1}
    devices:
      source: "gpu-specs.rst, ROCm/rocm-docs c282a87afcf1"
      models:
        - {name: MI350X, compute_units: 256, memory_gib: 288, l2_mib: 32, l3_mib: 256}
        - {name: MI355X, compute_units: 256, memory_gib: 288, l2_mib: 32, l3_mib: 256}
