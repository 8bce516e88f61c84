# myriad_library(NAME [PUBLIC libraries...] [PRIVATE libraries...])
# Makes myriad::NAME from every source in the calling folder and below, except main.cpp.
function(myriad_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(myriad_${name} STATIC ${sources})
  add_library(myriad::${name} ALIAS myriad_${name})
  set_target_properties(myriad_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(myriad_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_features(myriad_${name} PUBLIC cxx_std_26)
  target_link_libraries(myriad_${name} ${ARGN})
  myriad_batch_sources(myriad_${name} myriad_precompiled)
endfunction()

# myriad_program(NAME libraries...)
# Makes bin/NAME from the calling folder's main.cpp.
function(myriad_program name)
  add_executable(${name} main.cpp $<$<BOOL:${WIN32}>:${PROJECT_SOURCE_DIR}/tools/cmake/windows.manifest>)
  target_link_libraries(${name} PRIVATE ${ARGN})
  myriad_mark_cold(${name})
endfunction()

# myriad_needs_model_check(TARGET)
# For a program that may load a mod's models.
function(myriad_needs_model_check target)
  if(TARGET myriad-model-check)
    add_dependencies(${target} myriad-model-check)
  endif()
endfunction()
