"""Buffer objects and memory from outside GL."""

from specs.entries import Entry, Pointer
from specs.rules import AddressOnly

ENTRIES: list[Entry] = [
    Pointer("glNamedBuffer{,Sub}Data glGetNamedBufferSubData "
            "gl{LGPUNamed,Multicast}BufferSubData", "data", "size"),
    Pointer("glMap{,Named,Object}Buffer glMap{,Named}BufferRange", "result",
            AddressOnly("what is written there is recorded as @mapped_write")),
    Pointer("glMapTexture2D", "result", AddressOnly("the driver picks the layout")),
    Pointer("glCreateMemoryObjects", "memoryObjects", "n"),
    Pointer("gl{Signal,Wait}Semaphore", "buffers", "numBufferBarriers"),
    Pointer("gl{Signal,Wait}Semaphore", "textures dstLayouts srcLayouts", "numTextureBarriers"),
    Pointer("glGetMemoryObjectDetachedResourcesuiv", "params", "count"),
    Pointer("glImport{Memory,Semaphore}Win32{Handle,Name}", "handle name",
            AddressOnly("it is a Windows handle")),
    Pointer("glVDPAUInit glVDPAURegister*", "vdpDevice getProcAddress vdpSurface",
            AddressOnly("it is a VDPAU handle")),
    Pointer("glEGLImageTarget{Tex,Texture}Storage glTexStorageAttribs{2,3}D", "attrib_list",
            "gl_count_attribs(attrib_list, sizeof *attrib_list, GL_NONE)"),
]
