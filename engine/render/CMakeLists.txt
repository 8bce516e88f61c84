find_program(GLAD_PROGRAM glad REQUIRED)

# Without --reproducible glad fetches the specification from the network.
set(glad_dir ${CMAKE_CURRENT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3
          --extensions GL_KHR_debug,GL_ARB_clip_control,GL_NVX_gpu_memory_info
          --out-path ${glad_dir} c
  VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC $<BUILD_INTERFACE:${glad_dir}/include>)

myriad_library(render PUBLIC myriad::core myriad::model PRIVATE glad PkgConfig::stb)
