<registry>
  <types><type>typedef unsigned int <name>GLenum</name>;</type></types>
  <enums group="Bits" type="bitmask"><enum name="GL_LOW_BIT" value="0x1"/></enums>
  <enums>
    <enum name="GL_ROUND_EXT" value="0x1000" group="Shape"/>
    <enum name="GL_ROUND" value="0x1000"/>
    <enum name="GL_FLAT" value="2" group="Shape"/>
  </enums>
  <commands>
    <command>
      <proto>void <name>glPaint</name></proto>
      <param group="Shape"><ptype>GLenum</ptype> <name>shape</name></param>
      <param><ptype>GLsizei</ptype> <name>count</name></param>
      <param len="COMPSIZE(count)">const void *<name>data</name></param>
    </command>
    <command>
      <proto>void <name>glSmearEXT</name></proto>
      <param group="Shape"><ptype>GLenum</ptype> <name>shape</name></param>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param>const void *<name>bytes</name></param>
      <alias name="glPaint"/>
    </command>
    <command>
      <proto><ptype>GLboolean</ptype> <name>glGenBrushes</name></proto>
      <param group="Bits"><ptype>GLbitfield</ptype> <name>mask</name></param>
      <param><ptype>GLsizei</ptype> <name>n</name></param>
      <param len="n*2"><ptype>GLintptr</ptype> *<name>brushes</name></param>
    </command>
  </commands>
  <feature name="GL_VERSION_1_0">
    <require><command name="glPaint"/><enum name="GL_ROUND"/></require>
  </feature>
</registry>
