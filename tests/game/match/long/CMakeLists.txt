# Whole battles of thousands of ships, and missions over several seeds. The sanitize preset leaves this label out.
myriad_tests(long myriad::match)
