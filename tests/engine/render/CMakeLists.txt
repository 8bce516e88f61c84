find_package(OpenGL REQUIRED COMPONENTS EGL)
find_program(GLSLANG_PROGRAM glslangValidator REQUIRED)
myriad_tests(render myriad::render OpenGL::EGL glad)
target_compile_definitions(test-render PRIVATE GLSLANG_PROGRAM="${GLSLANG_PROGRAM}")
add_test(NAME Drawing.WithoutClipControl COMMAND test-render --gtest_filter=*Drawing.*/0:*Drawing.Plates*)
set_tests_properties(Drawing.WithoutClipControl PROPERTIES LABELS render
  ENVIRONMENT MESA_EXTENSION_OVERRIDE=-GL_ARB_clip_control)
