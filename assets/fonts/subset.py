"""Writes vollkorn.svg, the game's font, from Vollkorn-Medium.ttf.

An SVG font is read by the libraries that the sprites already need, so the game carries no font
parser. Usage, with fontTools installed: python3 subset.py Vollkorn-Medium.ttf > vollkorn.svg
"""

import sys
from collections import defaultdict
from xml.sax.saxutils import quoteattr

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

LATIN = [chr(code) for code in [*range(0x20, 0x7F), *range(0xA1, 0x180)]]
MARKS = list("←↑→↓•…–—−‘’“”„€")
KERNED = [character for character in LATIN if character.isascii() and not character.isdigit()] + list("’”")
SMALLEST_KERN = 12

font = TTFont(sys.argv[1])
outlines = font.getGlyphSet()
names = {chr(code): name for code, name in font.getBestCmap().items()}
names.update({digit: names[digit] + ".tf" for digit in "0123456789"})  # lining, tabular figures


def pair_tables():
    table = font["GPOS"].table
    features = [record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "kern"]
    for index in sorted({index for feature in features for index in feature.LookupListIndex}):
        for subtable in table.LookupList.Lookup[index].SubTable:
            subtable = getattr(subtable, "ExtSubTable", subtable)
            if subtable.LookupType == 2:
                yield subtable


def kerning(left, right, tables=list(pair_tables())):
    for table in (table for table in tables if left in table.Coverage.glyphs):
        if table.Format == 1:
            pairs = table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord
            record = next((pair for pair in pairs if pair.SecondGlyph == right), None)
        else:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            record = row.Class2Record[table.ClassDef2.classDefs.get(right, 0)]
        if record:
            return getattr(record.Value1, "XAdvance", 0)
    return 0


metrics = font["OS/2"]
print('<svg xmlns="http://www.w3.org/2000/svg">')
print(f"<!-- {font['name'].getDebugName(0)}. SIL Open Font License 1.1: see OFL.txt. -->")
print("<font>")
print(f'<font-face units-per-em="{font["head"].unitsPerEm}" cap-height="{metrics.sCapHeight}" x-height="{metrics.sxHeight}"/>')
for character in (character for character in LATIN + MARKS if character in names):
    glyph = outlines[names[character]]
    pen = SVGPathPen(outlines, ntos=lambda number: str(round(number)))
    glyph.draw(pen)
    print(f'<glyph unicode={quoteattr(character)} horiz-adv-x="{glyph.width}" d="{pen.getCommands()}"/>')
for left in KERNED:
    followers = defaultdict(list)
    for right in KERNED:
        followers[-kerning(names[left], names[right])].append(f"U+{ord(right):X}")
    for closer, rights in sorted(followers.items()):
        if abs(closer) >= SMALLEST_KERN:
            print(f'<hkern u1="U+{ord(left):X}" u2="{",".join(rights)}" k="{closer}"/>')
print("</font>\n</svg>")
