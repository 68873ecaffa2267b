"""Python runs this as it starts. It leaves only the standard library, as on the site.

The option -S would do that too, but it takes away exit().
"""
import sys

for index, folder in enumerate(sys.path):
    if folder.endswith(("site-packages", "dist-packages")):
        del sys.path[index:]
        break
