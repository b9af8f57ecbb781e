"""Each call's class, and whether it does GPU work. A call that is not here is state."""

from specs.entries import Classify, Entry, Flagged
from specs.model import CallClass, Flag

_TEXTURE = "{Tex,Texture,MultiTex}"

ENTRIES: list[Entry] = [
    Classify("glDraw{Arrays,Elements,RangeElements,TransformFeedback,MeshTasks,Commands}* "
             "glDraw{ElementArray,RangeElementArray,MeshArrays,Pixels,Texture,VkImage} "
             "glDrawTex{f,i,s,x}{,v} glMultiDraw* glMultiModeDraw* glRect{d,f,i,s,x}{,v} "
             "glBitmap{,x} glEvalMesh{1,2} glEvalMaps glCallList{,s} glCallCommandList "
             "gl{Stencil,Cover,StencilThenCover}{Fill,Stroke}Path{,Instanced} "
             # A block from glBegin to glEnd is one draw.
             "glEnd",
             CallClass.DRAW, timed=True),
    Classify("glClear glClear{Buffer,NamedFramebuffer}{fi,fv,iv,uiv} "
             "glClear{,Named}Buffer{,Sub}Data glClearTex{,Sub}Image glClearPixelLocalStorageui",
             CallClass.CLEAR, timed=True),
    Classify(f"glBlit* glCopy{_TEXTURE}{{,Sub}}Image* glCopy{{Pixels,TextureLevels}} "
             "glCopy{ColorTable,ColorSubTable,ConvolutionFilter1D,ConvolutionFilter2D} "
             "gl*Copy{Buffer,NamedBuffer,Image}SubData -glX* glMulticastBlitFramebuffer "
             "glGenerate*Mipmap glAccum{,x} glResolve{MultisampleFramebuffer,DepthValues} "
             "glEvaluateDepthValues glApplyFramebufferAttachmentCMAA glExtrapolateTex2D",
             CallClass.BLIT, timed=True),
    # These need no current context, so they cannot be timed.
    Classify("glX*Copy*SubData glXCopySubBuffer glXBlitContextFramebuffer eglCopyBuffers",
             CallClass.BLIT),
    Classify("glDispatchCompute* glTexEstimateMotion*", CallClass.COMPUTE, timed=True),
    Classify(f"gl{{,Compressed}}{_TEXTURE}{{,Sub}}Image{{1,2,3,4}}D", CallClass.UPLOAD, timed=True),
    Classify("gl{,Named}Buffer{Data,SubData,Storage} gl{LGPUNamed,Multicast}BufferSubData "
             "gl{Map,Unmap}{,Named,Object}Buffer glMap{,Named}BufferRange "
             "glFlushMapped{,Named}BufferRange gl{New,Update}ObjectBuffer", CallClass.UPLOAD),
    Classify(f"glRead{{,n}}Pixels glGet{{,n}}{{,Compressed}}{_TEXTURE}{{,Sub}}Image "
             "glGet{,Named}BufferSubData glExtGetTexSubImage", CallClass.READBACK, timed=True),
    Classify("gl{Compile,Specialize}Shader glCompileShaderInclude glShader{Source,Binary} "
             "gl{Link,Validate,Load}Program glValidateProgramPipeline glProgramBinary "
             "glCreateShaderProgram{,v} gl{,Named}ProgramString glEndFragmentShader",
             CallClass.COMPILE),
    Classify("glFinish glFlush glFenceSync gl{,Client}WaitSync "
             "glFinish{Fence,Object,Texture,Async} glTest{Fence,Object} "
             "glGetQueryObject{i,ui,i64,ui64}v glGetOcclusionQuery{i,ui}v "
             "gl{Wait,Signal}Semaphore glClientWaitSemaphoreui64 glXWait* glXDelayBeforeSwap "
             "eglWait* eglClientWaitSync", CallClass.SYNC),
    Classify("glXSwapBuffers{,Msc} eglSwapBuffers* eglPostSubBuffer", CallClass.SWAP),
    Flagged("@swap glFlush glFinish glXWaitGL eglWaitGL eglWaitClient glXCopySubBuffer "
            "eglCopyBuffers glFrameTerminator", Flag.PRESENTS),
    Classify("gl{Push,Pop}{DebugGroup,GroupMarker} glInsertEventMarker glStringMarker "
             "glFrameTerminator glDebugMessageInsert glObject{,Ptr}Label glLabelObject",
             CallClass.MARKER),
    Flagged("glCreate{Shader,Program} glCreateShaderProgram{,v} glShader{Source,Binary} "
            "gl{Attach,Detach}Shader glLinkProgram glProgramBinary glDelete{Shader,Program,Object} "
            "glUseProgramStages gl{,Named}ProgramString glObjectLabel glLabelObject "
            # A label that is kept must end with its object.
            "glDelete{Framebuffers,ProgramPipelines,Programs} "
            "glXCreate{,New}Context glXCreateContext{Attribs,WithConfig} glXDestroyContext "
            "glXMake{Current,ContextCurrent,CurrentRead} egl{Create,Destroy}Context eglMakeCurrent",
            Flag.DEFINES),
    # A context that is released may be taken by another thread at once, but one that is bound
    # must follow its release; so making current is ordered like any other call.
    Flagged("glDelete* glFreeObjectBuffer glX{Destroy,Delete,Free}* eglDestroy* eglTerminate "
            "glUnmap{,Named}Buffer", Flag.FREES),
    # The other clears and blits name their own target.
    Flagged("glClear glClearBuffer{fi,fv,iv,uiv} glBlitFramebuffer*", Flag.BEGINS_PASS),
    Flagged("glGet{Shader,Program}{iv,InfoLog}! glGetObjectParameterivARB! glGetInfoLog",
            Flag.AWAITS_COMPILER),
    Flagged("glFinish glXWaitGL eglWait{GL,Client} {gl,egl}ClientWaitSync", Flag.AWAITS_GPU),
    Flagged("glGet{Uniform,Attrib,FragData,SubroutineUniform,ProgramResource}Location "
            "glGet{UniformBlock,FragData,Subroutine,ProgramResource}Index", Flag.LOOKS_UP),
    Flagged("glGetDebugMessageLog -glGetDebugMessageLogAMD!", Flag.RETURNS_MESSAGES),
    Flagged("glGetError", Flag.RETURNS_ERROR),
    Flagged("glGetProgramResourceLocation", Flag.FINDS_RESOURCE_LOCATION),
    Flagged("glGetProgramResourceIndex", Flag.FINDS_RESOURCE_INDEX),
    Flagged("glGetFragDataLocation", Flag.FINDS_OUTPUT_LOCATION),
    Flagged("eglBindAPI", Flag.SELECTS_API),
    Flagged("{glX,egl}Create*Pbuffer*", Flag.MAKES_PBUFFER),
    Flagged("glXBindTexImage", Flag.BINDS_PIXMAP),
    Flagged("glGetString", Flag.NAMES_DRIVER),
    Flagged("gl*Pointer -glX* -glVariantPointer glInterleavedArrays", Flag.POINTS_ARRAY),
    Flagged("glArrayElement", Flag.TAKES_ELEMENT),
    Flagged("gl{Select,Feedback}Buffer!", Flag.KEEPS_OUTPUT),
    Flagged("glBitmap! glPath{GlyphRange,Glyphs,String}", Flag.TAKES_RAW_BYTES),
    Flagged("glX* egl* gl{Get,Is,Are,Gen,Create,Delete,Check,Invalidate,Read,Debug}* "
            "-glReadBuffer gl{New,End}List gl{Flush,Finish} gl{Feedback,Select}Buffer glRenderMode "
            "gl*Client{State,Attrib,Active}* gl*Pointer glInterleavedArrays glPixelStore* "
            "gl*VertexArray* gl*VertexAttribArray glVertexAttrib{Binding,*Format} "
            "glVertexBindingDivisor glBind{Buffer,VertexBuffer,Framebuffer,Renderbuffer}* "
            "gl{,Named}Buffer* gl{Map,Unmap,FlushMapped,Copy,Clear}{,Named}Buffer{,Range,*Data} "
            "glNamedCopyBufferSubData gl{,Named}{Framebuffer,Renderbuffer}* "
            "gl{Tex,Texture,MultiTex}{Buffer,Storage}* gl{Attach,Detach,Compile,Specialize}Shader "
            "glShader{Source,Binary} glCompileShaderInclude gl{Link,Validate}Program "
            "glProgram{Binary,Parameteri} glBind{Attrib,FragData}Location* glBindProgramPipeline "
            "glActiveShaderProgram glTransformFeedback* gl{Fence,ClientWait}Sync @marker",
            Flag.IMMEDIATE),
]
