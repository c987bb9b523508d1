# CPack runs this on the files of the .deb, which must have a changelog in Debian's form and compressed manual pages.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/slipway/changelog
    "slipway (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n  * CHANGELOG.md lists the changes.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
file(GLOB pages ${share}/man/man1/*)
execute_process(COMMAND gzip -9n ${share}/doc/slipway/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
