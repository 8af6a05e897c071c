export const ASF = `:units
  length 0.0254
  angle deg
:root
  order TX TY TZ RX RY RZ
  axis XYZ
  position 0 0 0
  orientation 0 0 0
:bonedata
  begin
    name arm
    direction 1 0 0
    length 2
    axis 0 0 90 XYZ
    dof rx
    limits (-160 160)
  end
:hierarchy
  begin
    root arm
  end
`;

export const AMC = `:FULLY-SPECIFIED
:DEGREES
1
root 0 1 0 0 0 0
arm 0
2
root 0.5 1 0 0 0 0
arm 90
`;

/** Version 6100: a concave polygon with a texture, and one take with each kind of key. */
export const OLD_FBX = `; FBX 6.1.0 project file
Objects:  {
  Model: "Model::Dart &quot;1&quot;", "Mesh" {
    Properties60:  {
      Property: "Lcl Translation", "Lcl Translation", "A+",0,0,7
    }
    Vertices: 0,0,0,200,100,0,0,200,0
      ,50,100,0
    PolygonVertexIndex: 0,1,2,-4
    LayerElementUV: 0 {
      MappingInformationType: "ByVertice"
      ReferenceInformationType: "Direct"
      UV: 0,0,1,0.5,0,1,0.25,0.5
    }
  }
  Material: "Material::Paint", "" {
  }
  Texture: "Texture::Picture", "TextureVideoClip" {
  }
  Video: "Video::Picture", "Clip" {
    RelativeFilename: "picture.png"
    Content: ,
      "iVBO", "Rw0KGgo="
  }
}
Connections:  {
  Connect: "OO", "Model::Dart &quot;1&quot;", "Model::Scene"
  Connect: "OO", "Material::Paint", "Model::Dart &quot;1&quot;"
  Connect: "OO", "Texture::Picture", "Model::Dart &quot;1&quot;"
  Connect: "OO", "Video::Picture", "Texture::Picture"
}
Takes:  {
  Take: "Slide" {
    LocalTime: 0,230930790000
    Model: "Model::Dart &quot;1&quot;" {
      Channel: "Transform" {
        Channel: "T" {
          Channel: "X" {
            Key: 0,0,L,46186158000,100,C,s,92372316000,200,C,n
              ,138558474000,300,U,s,400,0,n,184744632000,400,L
            Post-Extrapolation:  {
              Type: M
              Repetition: -1
            }
          }
        }
      }
    }
  }
}
Version5:  {
  Settings:  {
    FrameRate: "20"
  }
}
`;

export const withSkeleton = (asf = ASF) => ({
  list: async () => ["7.asf", "other.asf"],
  read: async (name) => Buffer.from(name === "7.asf" ? asf : ""),
});
