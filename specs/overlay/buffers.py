"""Buffer objects and memory from outside GL."""

from specs.entries import Entry, Pointer, Recent
from specs.rules import AddressOnly

_ATTRIBS = "gl_count_attribs(attrib_list, sizeof *attrib_list, GL_NONE)"

ENTRIES: list[Entry] = [
    Pointer("glNamedBuffer{,Sub}Data glGetNamedBufferSubData "
            "gl{LGPUNamed,Multicast}BufferSubData", "data", "size"),
    Pointer("glMap{,Named,Object}Buffer glMap{,Named}BufferRange", "result",
            AddressOnly("what is written there is recorded as @mapped_write")),
    Pointer("glMapTexture2D", "result", AddressOnly("the driver picks the layout")),
    # Registries from before late 2022 have no lengths for these three.
    Pointer("glVertexArrayVertexBuffers", "buffers offsets strides", "count"),
    Pointer("glInvalidateNamedFramebuffer{,Sub}Data", "attachments", "numAttachments"),
    Pointer("glNamedFramebufferDrawBuffers", "bufs", "n"),
    Pointer("glCreateMemoryObjects", "memoryObjects", "n"),
    Pointer("gl{Signal,Wait}Semaphore", "buffers", "numBufferBarriers"),
    Pointer("gl{Signal,Wait}Semaphore", "textures dstLayouts srcLayouts", "numTextureBarriers"),
    Pointer("glGetMemoryObjectDetachedResourcesuiv", "params", "count"),
    Pointer("glImport{Memory,Semaphore}Win32{Handle,Name}", "handle name",
            AddressOnly("it is a Windows handle")),
    Pointer("glVDPAUInit glVDPAURegister*", "vdpDevice getProcAddress vdpSurface",
            AddressOnly("it is a VDPAU handle")),
    Pointer("glEGLImageTarget{Tex,Texture}Storage", "attrib_list", _ATTRIBS),
    Recent(Pointer("glTexStorageAttribs{2,3}D", "attrib_list", _ATTRIBS)),
]
