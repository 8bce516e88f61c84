# find_package(Myriad COMPONENTS NAME...) gives myriad::NAME for each module, and looks only for the libraries that
# those need. The default is collision.
if(NOT ${CMAKE_FIND_PACKAGE_NAME}_FIND_COMPONENTS)
  set(${CMAKE_FIND_PACKAGE_NAME}_FIND_COMPONENTS collision)
endif()

foreach(myriad_module IN LISTS ${CMAKE_FIND_PACKAGE_NAME}_FIND_COMPONENTS)
  include("${CMAKE_CURRENT_LIST_DIR}/${myriad_module}.cmake" OPTIONAL
    RESULT_VARIABLE ${CMAKE_FIND_PACKAGE_NAME}_${myriad_module}_FOUND)
  if(NOT TARGET myriad::${myriad_module} AND ${CMAKE_FIND_PACKAGE_NAME}_FIND_REQUIRED_${myriad_module})
    set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
    set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE "This copy of the engine has no module '${myriad_module}'")
  endif()
endforeach()
