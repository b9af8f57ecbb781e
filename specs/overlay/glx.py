"""GLX, for which the registry gives no lengths and no groups."""

from specs.entries import Entry, Means, Members, Names, Pointer
from specs.model import Kind, Meaning, Name, Passing, Role
from specs.rules import AddressOnly, Array, Text

_CREATE_DRAWABLE = "glXCreate{Window,Pixmap,Pbuffer,GLXPixmap,GLXPixmapWithConfig,GLXPbuffer}"
_DRAWABLE_NAMES = "drawable draw read win window pixmap pbuf"

ENTRIES: list[Entry] = [
    Pointer("glX*", "value nelements errorb event maj min count max maxGroups maxBarriers group "
            "barrier ust msc sbc numerator denominator event_mask mask pTransparentIndex x y w h "
            "dx dy dw dh hpId npipes pulCounterPbuffer pulCounterOutputPbuffer "
            "pulCounterOutputVideo", "1"),
    Pointer("glX* -glXChooseVisual -glX*Hyperpipe*", "attrib_list",
            "gl_count_attribs(attrib_list, sizeof *attrib_list, 0)", Passing.IN),
    Pointer("glXCreateAssociatedContextAttribs", "attribList",
            "gl_count_attribs(attribList, sizeof *attribList, 0)"),
    Pointer("glXChooseVisual", "attribList", "gl_count_visual_attribs(attribList)", Passing.IN),
    Pointer("glXChooseFBConfig glXGetFBConfigs glXEnumerateVideo*", "result",
            "gl_count_written(nelements, INT32_MAX)"),
    Pointer("glXGetProcAddress", "procName", Text()),
    Pointer("glX*String", "result", Text()),
    Pointer("glXQuery{,Current}RendererInteger", "value", "gl_count_renderer_query(attribute)"),
    Pointer("glXGetGPUIDs", "ids", Array("maxCount", written="gl_count_within(result, maxCount)")),
    Pointer("glXGetGPUInfo", "data", "gl_count_values(size, dataType)"),
    Pointer("glXGetVideoDevice", "pVideoDevice", "numVideoDevices"),
    Pointer("glXGetAGPOffset", "pointer", AddressOnly("the call is about the address")),
    Pointer("glX*Hyperpipe*", "attribList returnAttribList cfg result",
            AddressOnly("only IRIX had hyperpipes")),

    Names("glX*", "dpy", Name(Kind.DISPLAY)),
    Names("glXGetCurrentDisplay", "result", Name(Kind.DISPLAY)),
    Names("glX*", "config", Name(Kind.CONFIG)),
    Names("glXChooseFBConfig glXGetFBConfigs glXGetFBConfigFromVisual", "result",
          Name(Kind.CONFIG, Role.CREATES)),
    Names("glX*", "vis visual", Name(Kind.VISUAL)),
    Names("glXChooseVisual glXGetVisualFromFBConfig", "result", Name(Kind.VISUAL, Role.CREATES)),
    Names("glX*", "ctx context shareList share_list share_context src dst srcCtx dstCtx readCtx "
          "writeCtx", Name(Kind.CONTEXT)),
    Names("glXGetCurrent{,Associated}Context", "result", Name(Kind.CONTEXT)),
    Names("glXCreate*Context* glXImportContext", "result", Name(Kind.CONTEXT, Role.CREATES)),
    Names("glX{Destroy,Free,DeleteAssociated}Context", "ctx context",
          Name(Kind.CONTEXT, Role.FREES)),
    Names("glX*", _DRAWABLE_NAMES, Name(Kind.DRAWABLE)),
    Names("glXGetCurrent{,Read}Drawable", "result", Name(Kind.DRAWABLE)),
    Names(_CREATE_DRAWABLE, "win pixmap", Name(Kind.NATIVE_DRAWABLE)),
    Names(_CREATE_DRAWABLE, "result", Name(Kind.DRAWABLE, Role.CREATES)),
    Names("glXDestroy*", "win pixmap pbuf", Name(Kind.DRAWABLE, Role.FREES)),
    Names("glXUseXFont", "list", Name(Kind.LIST)),

    Members("GLXAttribute", "GLX_{USE_GL,BUFFER_SIZE,LEVEL,RGBA,DOUBLEBUFFER,STEREO,AUX_BUFFERS} "
            "GLX_{,ACCUM_}{RED,GREEN,BLUE,ALPHA}_SIZE GLX_{DEPTH,STENCIL}_SIZE GLX_CONFIG_CAVEAT "
            "GLX_X_VISUAL_TYPE GLX_TRANSPARENT_{TYPE,*_VALUE}", "GLXenum"),
    Members("GLXPairs", "", "GLXAttribute"),
    Members("GLXVisualPairs", "GLX_USE_GL GLX_RGBA GLX_DOUBLEBUFFER GLX_STEREO", "GLXAttribute"),
    Members("GLXStringName", "GLX_VENDOR GLX_VERSION GLX_EXTENSIONS", "GLXenum"),
    Members("GLXEventMask", "GLX_PBUFFER_CLOBBER_MASK GLX_BUFFER_SWAP_COMPLETE_INTEL_MASK"),
    Means("glX*", "attrib_list", Meaning.ATTRIBS, "GLXPairs"),
    Means("glXCreateAssociatedContextAttribs", "attribList", Meaning.ATTRIBS, "GLXPairs"),
    Means("glXChooseVisual", "attribList", Meaning.ATTRIBS, "GLXVisualPairs"),
    Means("glX*", "attribute attrib", Meaning.ENUM, "GLXAttribute"),
    Means("glXGetClientString glXQueryServerString", "name", Meaning.ENUM, "GLXStringName"),
    Means("glXCreate*Context* glX{Bind,Release}TexImage", "render_type buffer", Meaning.ENUM,
          "GLXenum"),
    Means("glX{Select,GetSelected}Event", "event_mask mask", Meaning.BITS, "GLXEventMask"),
    Means("glXCopyContext", "mask", Meaning.BITS, "AttribMask"),
    Means("glX*Copy*SubData glXBlitContextFramebuffer glXGetGPUInfo",
          "readTarget writeTarget srcTarget dstTarget filter dataType", Meaning.ENUM, "GLenum"),
]
